import { formatList } from "../lib/i18n.ts";
import { ConfirmedButton } from "../ui/buttons.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";

/** Tells everyone why a table stands still, and gives the host a way on. */
export function Damage() {
  const { lobby, isHost, send } = useLobby();
  const numbers = lobby.tables.filter(({ damaged }) => damaged).map(({ number }) => `${number}`);
  if (numbers.length === 0) return null;
  return (
    <div class="panel stack">
      <p role="alert">{t("damaged", { count: numbers.length, numbers: formatList(numbers) })}</p>
      {isHost && (
        <ConfirmedButton
          label={t("reseat")}
          question={t("ask.reseat")}
          consequence={t("then.reseat")}
          action={() => send({ type: "break_damaged_tables" })}
        />
      )}
    </div>
  );
}
