import { formatNumber, formatPercent } from "../lib/i18n.ts";
import { t } from "./messages.ts";
import type { Odds, PlayerEquity } from "./types.gen.ts";

const PARTS = ["scoop_share", "high_share", "low_share"] as const;
const FIGURES = [
  "scoop",
  "high_win",
  "high_tie",
  "low_win",
  "low_tie",
  "quartered",
  "nothing",
] as const;

/** A player's share of the pot, as a figure and as a bar stacked by where it comes from. */
export function Share({ player }: { player?: PlayerEquity }) {
  // It holds its place while there is no answer, or the boxes would jump as one comes.
  if (!player) {
    return (
      <div class="odds-share" aria-hidden="true">
        <div class="odds-bar" />
        <span class="muted">–</span>
      </div>
    );
  }
  const parts = PARTS.map((part) => `${t(part)} ${formatPercent(player[part])}`);
  return (
    <div class="odds-share">
      <div class="odds-bar" role="img" aria-label={parts.join(", ")}>
        {PARTS.map((part, index) => (
          <span
            key={part}
            data-part={part}
            title={parts[index]}
            style={{ width: `${100 * player[part]}%` }}
          />
        ))}
      </div>
      <output>
        <b>{formatPercent(player.equity)}</b>
        {player.std_error > 0 && <small>± {formatPercent(player.std_error, 2)}</small>}
      </output>
    </div>
  );
}

export function Legend({ odds }: { odds: Odds }) {
  return (
    <div class="row spread odds-legend">
      <span class="row">
        {PARTS.map((part) => (
          <span key={part}>
            <i data-part={part} /> {t(part)}
          </span>
        ))}
      </span>
      <span role="status">{t(odds.exact ? "exact" : "sampled", { count: odds.showdowns })}</span>
    </div>
  );
}

/** A column for each player, so that a phone shows every figure of the first few at once. */
export function Figures({ odds, outdated }: { odds: Odds; outdated: boolean }) {
  const row = (name: string, cells: string[]) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {cells.map((cell, index) => <td key={index} class="number">{cell}</td>)}
    </tr>
  );
  return (
    <section class="panel stack" aria-busy={outdated}>
      <h2>{t("howOften")}</h2>
      <div class="scroll-x" tabIndex={0}>
        <table class="data odds-figures">
          <thead>
            <tr>
              <td />
              {odds.players.map((_, index) => (
                <th key={index} class="number">{t("player", { number: index + 1 })}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {FIGURES.map((figure) =>
              row(t(figure), odds.players.map((player) => formatPercent(player[figure])))
            )}
            {row(t("holes"), odds.holes.map((count) => formatNumber(count)))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
