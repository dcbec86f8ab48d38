import { IconButton } from "./Icon.tsx";
import { t } from "./messages.ts";

export const PAGE_SIZE = 50;

interface Props {
  /** The index of the first row that is shown. */
  from: number;
  total: number;
  onChange(from: number): void;
}

export function Pager({ from, total, onChange }: Props) {
  if (total <= PAGE_SIZE) return null;
  const last = Math.floor((total - 1) / PAGE_SIZE) * PAGE_SIZE;
  const button = (icon: "first" | "back" | "next" | "last", to: number) => (
    <IconButton
      icon={icon}
      label={t(`page.${icon}`)}
      disabled={to === from}
      repeats
      onClick={() => onChange(to)}
    />
  );
  return (
    <div class="pager">
      {button("first", 0)}
      {button("back", Math.max(from - PAGE_SIZE, 0))}
      <span>{t("range", { from: from + 1, to: Math.min(from + PAGE_SIZE, total), total })}</span>
      {button("next", Math.min(from + PAGE_SIZE, last))}
      {button("last", last)}
    </div>
  );
}
