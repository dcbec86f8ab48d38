import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../lib/i18n.ts";

export interface Line {
  /** Chooses its colour and its dashes. */
  style: string;
  /** Each is a count, of hands or games, and the total after so many. The first count is 0. */
  points: [count: number, total: number][];
}

interface Props {
  label: string;
  lines: Line[];
  /** A total that the scale reaches, however flat the lines are. */
  reaches?: number;
  format(total: number): string;
  /** The count that the reader points at. */
  pointed: number | null;
  onPoint(count: number | null): void;
  /** The caption. */
  children: ComponentChildren;
}

/** Running totals. Lines are drawn in a square of 100, and labels placed in percent. */
export function LineGraph(
  { label, lines, reaches = 0, format, pointed, onPoint, children }: Props,
) {
  const counts = lines[0].points.map(([count]) => count), last = counts.at(-1)!;
  const totals = lines.flatMap(({ points }) => points.map(([, total]) => total));
  const levels = levelsAround([reaches, ...totals]);
  const marks = levelsAround([0, last]).filter((count) => count <= last && count % 1 === 0);
  const x = (count: number) => 100 * count / last;
  const y = (total: number) => 100 * (levels.at(-1)! - total) / (levels.at(-1)! - levels[0]);

  function point({ currentTarget, clientX }: JSX.TargetedPointerEvent<Element>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (count: number) => Math.abs(count - last * (clientX - left) / width);
    onPoint(counts.reduce((best, next) => distance(next) < distance(best) ? next : best));
  }

  return (
    <figure class="line-graph">
      <div class="levels" aria-hidden="true">
        {levels.toReversed().map((level) => <span key={level}>{format(level)}</span>)}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        onPointerDown={point}
        onPointerMove={point}
        // A finger must leave for what it has pointed at to be read.
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && onPoint(null)}
      >
        {levels.map((level) => (
          <path key={level} class={level ? "level" : "zero"} d={`M0 ${y(level)}H100`} />
        ))}
        {lines.map(({ style, points }) => (
          <polyline
            key={style}
            data-line={style}
            points={points.map(([count, total]) => `${x(count)},${y(total)}`).join(" ")}
          />
        ))}
        {pointed !== null && <path class="zero" d={`M${x(pointed)} 0V100`} />}
      </svg>
      <div class="marks" aria-hidden="true">
        {marks.map((count) => (
          <span key={count} style={{ left: `${x(count)}%` }}>{formatNumber(count)}</span>
        ))}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** A few round numbers, evenly spaced, from at most the least value to at least the greatest. */
function levelsAround(values: number[]): number[] {
  const least = Math.min(...values), most = Math.max(...values);
  if (least === most) return [least - 1, least, least + 1];
  const rough = Math.max((most - least) / 5, 0.01), power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((times) => times * power >= rough)!;
  const first = Math.floor(least / step), last = Math.ceil(most / step);
  return Array.from(
    { length: last - first + 1 },
    (_, index) => Number(((first + index) * step).toFixed(2)),
  );
}
