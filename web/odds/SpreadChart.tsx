import { useState } from "preact/hooks";
import { cardsIn } from "../lib/cards.ts";
import { formatPercent } from "../lib/i18n.ts";
import { Cards } from "../ui/Card.tsx";
import { samplingNote } from "./Answered.tsx";
import { t } from "./study-messages.ts";
import type { Spread } from "./types.gen.ts";

const MARKS = [0, 25, 50, 75, 100];

interface Props {
  spread: Spread;
  /** The page's own figure, which is more precise than the mean of a sample of cases. */
  mean: number;
}

/** Equity from the best case to the worst, drawn in a square of 100, and a case at every tenth. */
export function SpreadChart({ spread, mean }: Props) {
  const { over, curve, examples } = spread;
  const [place, setPlace] = useState(50);
  const y = (equity: number) => 100 * (1 - equity);
  const line = curve.map((equity, x) => `${x},${y(equity)}`).join(" ");
  const reading = t(`${over}.atLeast`, {
    equity: formatPercent(curve[place]),
    cases: whole(place),
  });
  const placeName = (index: number) =>
    index === 0 ? t("best") : index === examples.length - 1 ? t("worst") : whole(10 * index);
  return (
    <div class="odds-spread">
      <figure class="odds-curve">
        <figcaption>
          <b>{reading}</b>
          <span class="muted">{t("mean", { equity: formatPercent(mean) })}</span>
        </figcaption>
        <div class="levels" aria-hidden="true">
          {MARKS.toReversed().map((mark) => <span key={mark}>{whole(mark)}</span>)}
        </div>
        <div class="plot">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {MARKS.map((mark) => <path key={mark} class="level" d={`M0 ${mark}H100`} />)}
            <polygon class="area" points={`0,100 ${line} 100,100`} />
            <path class="mean" d={`M0 ${y(mean)}H100`} />
            <polyline class="line" points={line} />
            <path class="pointer" d={`M${place} 100V${y(curve[place])}`} />
            <path class="dot" d={`M${place} ${y(curve[place])}h0`} />
          </svg>
          {/* It lies unseen over the picture, so that a finger and the arrow keys move the dot. */}
          <input
            type="range"
            value={place}
            aria-label={t("alongCurve")}
            aria-valuetext={reading}
            onInput={(event) => setPlace(event.currentTarget.valueAsNumber)}
          />
        </div>
        <div class="marks" aria-hidden="true">
          {MARKS.map((mark) => <span key={mark}>{whole(mark)}</span>)}
        </div>
      </figure>
      <table class="data odds-cases">
        <thead>
          <tr>
            <td />
            <th>{t(`${over}.example`)}</th>
            <th class="number">{t("equity")}</th>
          </tr>
        </thead>
        <tbody>
          {examples.map(({ cards, equity }, index) => (
            <tr key={index}>
              <th scope="row" class="muted">{placeName(index)}</th>
              <td>
                <Cards cards={cardsIn(cards)!} inline />
              </td>
              <td class="number">{formatPercent(equity)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted">
        {t(`${over}.cases`, { count: spread.cases })} {samplingNote(spread)}
      </small>
    </div>
  );
}

function whole(percent: number): string {
  return formatPercent(percent / 100, 0);
}
