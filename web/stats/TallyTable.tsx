import type { ComponentChildren } from "preact";
import type { Report, Tally } from "../hands/types.gen.ts";
import { usePlace } from "../lib/place.ts";
import { routeOf } from "../library/filter.ts";
import { t as labelText } from "../library/label-messages.ts";
import { labelOf, personOf } from "../library/labels.ts";
import { Definitions } from "../ui/Definitions.tsx";
import { Icon } from "../ui/Icon.tsx";
import { PAGE_SIZE, Pager } from "../ui/Pager.tsx";
import { type Figure, FIGURES, handsOf, shown } from "./figures.ts";
import { t } from "./messages.ts";

interface Props {
  report: Report;
  /** Where a group's name leads. */
  linkOf(label: string): string;
  /** The heading, or what chooses the breakdown. */
  children: ComponentChildren;
}

interface View {
  /** Null keeps the groups in their own order. */
  by: Figure | null;
  rising: boolean;
  from: number;
}

const FIRST_VIEW: View = { by: null, rising: false, from: 0 };

/** A row for each group. Every figure is a link to its hands. */
export function TallyTable({ report, linkOf, children }: Props) {
  const { by, unit, more } = report;
  const [view, setView] = usePlace(`view/${by}`, FIRST_VIEW);
  const rows = sorted(report, view);
  const from = view.from < rows.length ? view.from : 0;
  const sort = (by: Figure) => setView({ by, rising: by === view.by && !view.rising, from: 0 });
  return (
    <section class="panel stack tally-table">
      <header>
        {children}
        <a class="button" href={routeOf("report.csv", { by, unit })} aria-label={t("csv")}>
          <Icon name="download" /> CSV
        </a>
      </header>
      <div class="scroll-x" hidden={!rows.length}>
        <table class="data">
          <Head name={labelText(`part.${by}`)} view={view} onSort={sort} />
          <tbody>
            {rows.slice(from, from + PAGE_SIZE).map((tally) => (
              <Row key={tally.label} report={report} tally={tally} link={linkOf(tally.label)} />
            ))}
          </tbody>
        </table>
      </div>
      {!rows.length && <p class="muted">{t("noRows")}</p>}
      <Pager from={from} total={rows.length} onChange={(from) => setView({ ...view, from })} />
      {more > 0 && <small class="muted">{t("moreGroups", { count: more })}</small>}
    </section>
  );
}

function Head({ name, view, onSort }: { name: string; view: View; onSort(by: Figure): void }) {
  const direction = view.rising ? "ascending" : "descending";
  return (
    <thead>
      <tr>
        <th scope="col">
          <span>{name}</span>
        </th>
        {FIGURES.map((figure) => (
          <th
            key={figure}
            scope="col"
            class="number"
            aria-sort={figure === view.by ? direction : undefined}
          >
            <button type="button" title={t(`${figure}.means`)} onClick={() => onSort(figure)}>
              {t(figure)}
            </button>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Row(
  { report: { by, unit }, tally, link }: { report: Report; tally: Tally; link: string },
) {
  const { label } = tally;
  return (
    <tr>
      <th scope="row">
        <a href={link}>
          {by === "player" || by === "opponent" ? <Person label={label} /> : labelOf(by, label)}
        </a>
      </th>
      {FIGURES.map((figure) => {
        const it = shown(tally, figure, unit);
        return (
          <td key={figure} class={`number ${it.tone ?? ""}`}>
            <a href={it.value === null ? undefined : handsOf(it, { unit, [by]: label })}>
              {it.text} {it.note && <small class="muted">{it.note}</small>}
            </a>
          </td>
        );
      })}
    </tr>
  );
}

export function Person({ label }: { label: string }) {
  const { name, site } = personOf(label);
  return (
    <>
      <bdi>{name}</bdi> {site && <small class="muted">{site}</small>}
    </>
  );
}

export function Meanings() {
  return (
    <details>
      <summary>{t("meanings")}</summary>
      <Definitions entries={FIGURES.map((figure) => [t(figure), t(`${figure}.means`)])} />
    </details>
  );
}

/** Groups that lack the figure come last, in either direction. */
function sorted({ groups, unit }: Report, { by, rising }: View): Tally[] {
  if (!by || !FIGURES.includes(by)) return groups;
  const ranked = groups.map((tally) => {
    const { value } = shown(tally, by, unit);
    return { tally, rank: value === null ? Number.MAX_VALUE : rising ? value : -value };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ tally }) => tally);
}
