/** Play before the flop at a glance: by position when first in, and by stack when short. */
import { useApi } from "../lib/api.ts";
import { formatNumber } from "../lib/i18n.ts";
import { navigate, query } from "../lib/router.ts";
import { Segmented, Select } from "../ui/fields.tsx";
import { Pending } from "../ui/states.tsx";
import { groupName } from "./group-messages.ts";
import { addressOf, spotAddress, type Table } from "./links.ts";
import { t } from "./messages.ts";
import { MixBar } from "./Mix.tsx";
import { TableFields } from "./TableFields.tsx";
import type { Chart, ChartCell, ChartColumn, ChartName, NamedAction, Verb } from "./types.gen.ts";
import { inBlinds } from "./wording.ts";

/** The plays that the figure in a cell may count. */
const COUNTS = {
  played: ["check", "call", "bet", "raise", "all-in"],
  raised: ["bet", "raise", "all-in"],
  shoved: ["all-in"],
} satisfies Record<string, Verb[]>;

type Count = keyof typeof COUNTS | "gaining";

const OFFERED: Record<ChartName, Count[]> = {
  opening: ["played", "raised"],
  shoves: ["gaining", "shoved", "played"],
  calls: ["played"],
};

/** More than these scroll sideways on a phone. */
const PHONE_COLUMNS = 6;

export function Charts({ table, shoves }: { table: Table; shoves: boolean }) {
  const [side, place, wanted] = ["chart", "place", "count"].map((name) => query.value.get(name));
  const chart: ChartName = !shoves ? "opening" : side === "calls" ? "calls" : "shoves";
  const count = OFFERED[chart].find((each) => each === wanted) ?? OFFERED[chart][0];
  const route = addressOf("/api/strategy/chart", { ...table, chart, place });
  const { data, error, loading, reload } = useApi<Chart>(route);
  const show = (change: object, shown = table) => {
    const fields = { ...shown, chart: side, place, count: wanted, ...change };
    navigate(addressOf(location.pathname, fields), { replace: true });
  };
  const addressAt = ({ stack, line }: ChartColumn) =>
    spotAddress({ ...table, ...shoves && { game: "no-limit" }, stack, line });
  return (
    <>
      <TableFields table={table} shortStacked={shoves} onChange={(chosen) => show({}, chosen)} />
      <section class="panel stack chart">
        <div class="columns">
          {shoves && data && (
            <Select
              label={t("shover")}
              value={data.place}
              options={data.openers.map((each) => [each, each])}
              onChange={(place) => show({ place })}
            />
          )}
          {shoves && (
            <Select
              label={t("side")}
              value={chart}
              options={[["shoves", t("side.shoves")], ["calls", t("side.calls")]]}
              onChange={(chart) => show({ chart })}
            />
          )}
        </div>
        {OFFERED[chart].length > 1 && (
          <Segmented
            label={t("figures")}
            value={count}
            options={OFFERED[chart].map((each) => [each, t(each)])}
            onChange={(count) => show({ count })}
          />
        )}
        <p class="muted">
          {t(`about.${count === "gaining" ? count : chart}`, { place: data?.place ?? "" })}
        </p>
        <p class="row chart-legend">
          {(["fold", "stay", "small", "raise", "all-in"] as const).map((tone) => (
            <span key={tone} data-tone={tone}>{t(`tone.${tone}`)}</span>
          ))}
        </p>
        {error || !data ? <Pending error={error} retry={reload} /> : (
          <div
            class="chart-grid"
            aria-busy={loading}
            data-wide={data.columns.length > PHONE_COLUMNS}
          >
            <Grid chart={data} count={count} byStack={shoves} addressAt={addressAt} />
          </div>
        )}
      </section>
      <small class="muted">{t("caveat")}</small>
    </>
  );
}

interface GridProps {
  chart: Chart;
  count: Count;
  byStack: boolean;
  addressAt(column: ChartColumn): string;
}

function Grid({ chart: { columns, groups }, count, byStack, addressAt }: GridProps) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map((column, index) => (
            <th key={index} scope="col">
              <a href={addressAt(column)}>
                {byStack ? inBlinds(Number(column.stack)) : column.place}
              </a>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[t("allHands"), ...groups.map((name) => groupName(name))].map((name, row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {columns.map(({ plays, cells }, index) => (
              <Cell key={index} plays={plays} cell={cells[row]} count={count} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function shareOf(count: Count, { frequencies, gaining }: ChartCell, plays: NamedAction[]): number {
  if (count === "gaining") return gaining;
  const counted: Verb[] = COUNTS[count];
  return frequencies.filter((_, index) => counted.includes(plays[index].verb))
    .reduce((sum, frequency) => sum + frequency, 0);
}

function Cell({ plays, cell, count }: { plays: NamedAction[]; cell: ChartCell; count: Count }) {
  const share = shareOf(count, cell, plays);
  const percent = Math.round(100 * share);
  return (
    <td class={percent ? undefined : "muted"} style={{ "--share": share }}>
      {formatNumber(percent)}
      <MixBar plays={plays} frequencies={cell.frequencies} />
    </td>
  );
}
