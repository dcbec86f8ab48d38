/** How often each play is made: as a bar, and as a table with the plays' values. */
import { formatPercent, formatSigned } from "../lib/i18n.ts";
import { t } from "./messages.ts";
import type { Mix, NamedAction } from "./types.gen.ts";
import { often, playName } from "./wording.ts";

/** A part of a bar that is narrower has no room for its figure. */
const LABELLED = 0.14;

export type Tone = "fold" | "stay" | "small" | "raise" | "all-in";

/** A play's colour. Of two raises that are not all-in, the smaller is the lighter. */
export function toneOf(play: NamedAction, plays: NamedAction[] = []): Tone {
  if (play.verb === "fold" || play.verb === "all-in") return play.verb;
  if (play.verb === "check" || play.verb === "call") return "stay";
  const raises = plays.filter(({ verb }) => verb === play.verb), place = raises.indexOf(play);
  if (place === 2) return "all-in"; // Twice the pot stands where all-in would.
  return place === 0 && raises.length > 1 ? "small" : "raise";
}

interface BarProps {
  plays: NamedAction[];
  frequencies: number[];
}

export function MixBar({ plays, frequencies }: BarProps) {
  const made = plays.map((play, index) => ({ play, frequency: frequencies[index] }))
    .filter(({ frequency }) => frequency >= 0.005);
  const told = made.map(({ play, frequency }) => `${playName(play)}: ${often(frequency)}`);
  return (
    <span class="mix-bar" role="img" aria-label={told.join(", ")} title={told.join("\n")}>
      {made.map(({ play, frequency }) => (
        <span key={play.code} data-tone={toneOf(play, plays)} style={{ flexGrow: frequency * 100 }}>
          {frequency >= LABELLED && <span>{formatPercent(frequency, 0)}</span>}
        </span>
      ))}
    </span>
  );
}

export function MixTable(
  { plays, mix, played }: { plays: NamedAction[]; mix: Mix; played?: string },
) {
  return (
    <table class="data mix-table">
      <thead>
        <tr>
          <th scope="col">{t("action")}</th>
          <th scope="col" class="number">{t("howOften")}</th>
          <th scope="col" class="number">{t("value")}</th>
        </tr>
      </thead>
      <tbody>
        {plays.map((play, index) => (
          <tr
            key={play.code}
            data-tone={toneOf(play, plays)}
            data-made={mix.frequencies[index] > 0}
          >
            <th scope="row">
              {playName(play)} {play.code === played && <span class="badge">{t("you")}</span>}
              <i style={{ width: `${100 * mix.frequencies[index]}%` }} />
            </th>
            <td class="number">{often(mix.frequencies[index])}</td>
            <td class="number">{formatSigned(mix.values[index], 2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
