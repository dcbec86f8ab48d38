/** Proposing a deal at the final table, and answering one. */
import { formatNumber } from "../lib/i18n.ts";
import type { DealMethod, PrizeDeal } from "../lib/protocol.gen.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";

const METHODS: DealMethod[] = ["icm", "chips"];

export function Deal() {
  const { lobby: { deal, tables, entry_seconds, prizes }, you, send } = useLobby();
  if (deal) return <Offer deal={deal} />;
  if (!you.rank?.table || tables.length > 1 || entry_seconds > 0) return null;
  // With one prize, a chip is worth a chip, and the two come to the same.
  const methods = prizes.length > 1 ? METHODS : METHODS.slice(1);
  return (
    <details>
      <summary>{t("proposeDeal")}</summary>
      <div class="stack">
        <p class="muted">{t("dealHow")}</p>
        <div class="columns">
          {methods.map((method) => (
            <ActionButton
              key={method}
              action={() => send({ type: "propose_deal", method })}
            >
              {t(`deal.${method}`)}
            </ActionButton>
          ))}
        </div>
      </div>
    </details>
  );
}

function Offer({ deal: { number, method, proposer, prizes, agreed } }: { deal: PrizeDeal }) {
  const { lobby, you, isHost, send } = useLobby();
  const players = lobby.ranks.slice(0, lobby.left);
  const name = players.find(({ player }) => player === proposer)?.name ?? "";
  const hasFigures = Object.keys(prizes).length > 0;
  const answer = (agree: boolean) => () => send({ type: "answer_deal", deal: number, agree });
  return (
    <section class="stack">
      <h2>{t(`proposes.${method}`, { name })}</h2>
      {!hasFigures ? <p class="muted">{t("afterThisHand")}</p> : (
        <table class="data">
          <thead>
            <tr>
              <th>{t("player")}</th>
              <th class="number">{t("chips")}</th>
              <th class="number">{t("prize")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ player, name, stack }) => (
              <tr key={player}>
                <th scope="row">
                  <bdi>{name}</bdi>{" "}
                  {agreed.includes(player) && <span class="badge gain">{t("agrees")}</span>}
                </th>
                <td class="number">{formatNumber(stack)}</td>
                <td class="number">{formatNumber(prizes[player])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {hasFigures && <p class="muted">{t("dealLapses")}</p>}
      <div class="columns">
        {(you.rank?.table || isHost) && (
          <ActionButton action={answer(false)}>{t("playOn")}</ActionButton>
        )}
        {you.player in prizes && !agreed.includes(you.player) && (
          <ActionButton primary action={answer(true)}>{t("agree")}</ActionButton>
        )}
      </div>
    </section>
  );
}
