import { useTitle } from "../lib/title.ts";
import { Empty } from "../ui/states.tsx";
import { t } from "./messages.ts";

export function NotFound({ title = t("notFound") }: { title?: string }) {
  useTitle(title);
  return (
    <Empty title={title}>
      <a class="button primary" href="/">{t("toLobby")}</a>
    </Empty>
  );
}
