import { useState } from "preact/hooks";
import type { Point, Report, Tally } from "../hands/types.gen.ts";
import { formatAmount, SIGNED } from "../hands/wording.ts";
import { personOf } from "../library/labels.ts";
import { type Line, LineGraph } from "../ui/LineGraph.tsx";
import { inBlinds } from "./figures.ts";
import { t } from "./messages.ts";

const START: Point = { hand: 0, net: 0, expected: 0 };

/** Winnings hand by hand. */
export function Graph({ report, total: { hands, all_ins } }: { report: Report; total: Tally }) {
  const { name } = personOf(report.player), unit = report.in_big_blinds ? "" : report.unit;
  const points = [START, ...report.graph], end = points.at(-1)!;
  const [pointed, setPointed] = useState<number | null>(null);
  const read = points.find(({ hand }) => hand === pointed) ?? end;
  const line = (of: "net" | "expected"): Line => ({
    style: of,
    points: points.map((point) => [point.hand, point[of]]),
  });
  const signed = (amount: number) =>
    report.in_big_blinds ? inBlinds(amount) : formatAmount(amount, unit, SIGNED);
  return (
    <LineGraph
      label={t("graph", { name, net: signed(end.net), count: hands })}
      lines={all_ins > 0 ? [line("expected"), line("net")] : [line("net")]}
      format={(amount) => formatAmount(amount, unit)}
      pointed={read.hand === pointed ? pointed : null}
      onPoint={setPointed}
    >
      <span class="muted">{t("after", { count: read.hand })}</span>
      <span data-line="net">
        {t("winnings")} <b>{signed(read.net)}</b>
      </span>
      {all_ins > 0 && (
        <span data-line="expected">
          {t("adjusted")} <b>{signed(read.expected)}</b>
        </span>
      )}
    </LineGraph>
  );
}
