import { markOf } from "../account/mark.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { Caption } from "../ui/links.tsx";
import type { Club } from "./club.ts";
import "./error-messages.ts";
import { t } from "./messages.ts";

/** Those who ask to join. A manager answers on the club's page, or without leaving a table. */
export function Applicants({ club: { applicants, send } }: { club: Club }) {
  if (applicants.length === 0) return null;
  const button = (type: "admit" | "decline", player: string) => (
    <ActionButton
      primary={type === "admit"}
      action={() => send({ type, player })}
    >
      {t(type)}
    </ActionButton>
  );
  return (
    <section class="listings applicants">
      <h2>{t("applicants")}</h2>
      {applicants.map(({ player, name }) => (
        <div key={player} class="listing club-row" role="group" aria-label={name}>
          <Caption title={name} details={[t("mark", { mark: markOf(player) })]} />
          <div class="row">{button("decline", player)}{button("admit", player)}</div>
        </div>
      ))}
    </section>
  );
}
