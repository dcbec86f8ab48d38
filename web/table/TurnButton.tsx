import { useKeys } from "../lib/keys.ts";

interface Props {
  label: string;
  amount?: string;
  shortcut: string;
  tone?: "fold" | "call" | "raise";
  disabled?: boolean;
  onPress(): void;
}

export function TurnButton({ label, amount, shortcut, tone, disabled, onPress }: Props) {
  useKeys({ [shortcut]: disabled ? undefined : onPress });
  return (
    <button
      type="button"
      class="button action"
      data-tone={tone}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onPress}
    >
      <span>{label}</span> {amount && <b style={{ "--length": amount.length }}>{amount}</b>}
      <kbd aria-hidden="true">{shortcut}</kbd>
    </button>
  );
}
