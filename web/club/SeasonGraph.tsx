import { useState } from "preact/hooks";
import { formatDate, formatNumber, formatSigned } from "../lib/i18n.ts";
import { usePlace } from "../lib/place.ts";
import { Segmented } from "../ui/fields.tsx";
import { LineGraph } from "../ui/LineGraph.tsx";
import { useClub } from "./club.ts";
import { t } from "./messages.ts";
import type { SeasonStandings } from "./types.gen.ts";

const MEASURES = ["points", "net"] as const;
/** More lines than this could not be told apart. The reader's own is drawn as well. */
const LEADERS = 6;
/** So that the levels are whole numbers. */
const LEAST_HEIGHT = 5;

/** Each player's total, game by game. */
export function SeasonGraph({ rows, games }: SeasonStandings) {
  const viewer = useClub().player;
  const [measure, setMeasure] = usePlace<typeof MEASURES[number]>("measure", "points");
  const [pointed, setPointed] = useState<number | null>(null);
  const lines = rows.filter(({ player }, index) => index < LEADERS || player === viewer)
    .map(({ player, name }) => {
      let total = 0;
      const totals = games.map(({ scores }) =>
        total += scores.find((score) => score.player === player)?.[measure] ?? 0
      );
      return { player, name, totals: [0, ...totals] };
    });
  const read = Math.min(pointed ?? Infinity, games.length);
  return (
    <div class="panel stack season-graph">
      <Segmented
        label={t("gameByGame")}
        value={measure}
        options={MEASURES.map((each) => [each, t(each)])}
        onChange={setMeasure}
      />
      <LineGraph
        label={`${t("gameByGame")}: ${t(measure)}`}
        lines={lines.map(({ totals }, index) => ({
          style: `${index}`,
          points: [...totals.entries()],
        }))}
        reaches={LEAST_HEIGHT}
        format={formatNumber}
        pointed={pointed && read}
        onPoint={(played) => setPointed(played === 0 ? 1 : played)}
      >
        <span class="muted">
          {t("afterGame", { number: read, date: formatDate(games[read - 1].game.began!) })}
        </span>
        {lines.map(({ player, name, totals }, index) => (
          <span key={player} data-line={index}>
            <bdi>{name}</bdi>{" "}
            <b>{(measure === "net" ? formatSigned : formatNumber)(totals[read])}</b>
          </span>
        ))}
      </LineGraph>
    </div>
  );
}
