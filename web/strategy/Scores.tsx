/** How the drill has gone: in all, by kind of spot, and the latest mistakes. */
import { cardsIn } from "../lib/cards.ts";
import { SITUATIONS } from "../lib/constants.gen.ts";
import { formatSigned } from "../lib/i18n.ts";
import { Cards } from "../ui/Card.tsx";
import { type Answer, answers, scoreOf } from "./answers.ts";
import { t } from "./messages.ts";
import { inBlinds, situationName } from "./wording.ts";

const LATEST = 5;

export function Scores({ addressFor }: { addressFor(situation: string): string }) {
  const all = answers(), { answered, mistakes, cost } = scoreOf(all);
  if (!answered) return <p class="muted">{t("aboutDrill")}</p>;
  const kinds = SITUATIONS
    .map((kind) => ({ kind, ...scoreOf(all.filter(({ situation }) => situation === kind)) }))
    .filter((score) => score.answered)
    .sort((one, other) => other.cost - one.cost);
  return (
    <details class="panel drill-scores">
      <summary>
        {t("score", { answered, mistakes, cost: inBlinds(Number(cost.toFixed(2))) })}
      </summary>
      <div class="stack">
        <table class="data">
          <thead>
            <tr>
              <th scope="col">{t("kind")}</th>
              <th scope="col" class="number">{t("mistakes")}</th>
              <th scope="col" class="number">{t("lost")}</th>
            </tr>
          </thead>
          <tbody>
            {kinds.map(({ kind, answered, mistakes, cost }) => (
              <tr key={kind}>
                <th scope="row">
                  <a href={addressFor(kind)}>{situationName(kind)}</a>
                </th>
                <td class="number">{mistakes} / {answered}</td>
                <td class="number">{formatSigned(-cost, 2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {mistakes > 0 && <h2>{t("latestMistakes")}</h2>}
        {all.filter(({ cost }) => cost).slice(-LATEST).reverse().map((answer) => (
          <Mistake key={answer.id} answer={answer} />
        ))}
        <small class="muted">{t("aboutDrill")}</small>
      </div>
    </details>
  );
}

function Mistake({ answer: { spot, situation, cost } }: { answer: Answer }) {
  return (
    <a class="drill-mistake" href={`/strategy?${spot}`}>
      <Cards cards={cardsIn(new URLSearchParams(spot).get("hand") ?? "") ?? []} inline />
      <span>{situationName(situation)}</span>
      <span class="loss">{formatSigned(-cost, 2)}</span>
    </a>
  );
}
