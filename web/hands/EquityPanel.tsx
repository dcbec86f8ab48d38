import { api, useLoaded } from "../lib/api.ts";
import { formatPercent } from "../lib/i18n.ts";
import type { Scene } from "../table/scene.ts";
import { Failure } from "../ui/states.tsx";
import { t } from "./replay-messages.ts";
import { oddsLink, type SeatedSpot, spotAt, streetSpots } from "./spots.ts";
import { sharesBoard, streetAt, streetName, streetsOf } from "./steps.ts";
import type { Equities, Summary } from "./types.gen.ts";

interface Props {
  summary: Summary;
  stops: Scene[];
  /** The one that is on the table. */
  scene: Scene;
  nameOf(seat: number): string;
}

export function EquityPanel({ summary, ...props }: Props) {
  const supported = summary.low && summary.hole.length === 4;
  const columns = supported ? streetSpots(props.stops) : [];
  const now = columns.length ? spotAt(props.scene) : null;
  return (
    <section class="panel stack equities">
      <header class="row spread">
        <h2>{t("equity")}</h2>
        {now && <a class="button small" href={oddsLink(now.spot)}>{t("openInOdds")}</a>}
      </header>
      {columns.length
        ? <EquityTable columns={columns} {...props} />
        : <p class="muted">{t(supported ? "noCardsKnown" : "onlyHiLo")}</p>}
    </section>
  );
}

type TableProps = Omit<Props, "summary"> & { columns: ReturnType<typeof streetSpots> };

/** Of a hand that was run twice it shows one board at a time. */
function EquityTable({ columns, stops, scene, nameOf }: TableProps) {
  const spots = columns.map(({ spot }) => spot);
  const { data, error, reload } = useLoaded(
    JSON.stringify(spots),
    () => api<Equities[]>("/api/hands/equities", { body: { spots } }),
  );
  const shown = columns
    .map((column, index) => ({ ...column, equities: data?.[index] }))
    .filter(({ street }) => sharesBoard(street, scene, stops.at(-1)!));
  const current = streetAt(streetsOf(stops), scene);
  if (error) return <Failure error={error} retry={reload} />;
  return (
    <>
      <div class="scroll-x">
        <table class="data">
          <thead>
            <tr>
              <td />
              {shown.map(({ street, spot }) => (
                <th key={street.event} scope="col" class="number">
                  <a href={oddsLink(spot)} title={t("openInOdds")}>{streetName(street)}</a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...new Set(columns.flatMap(knownSeats))].map((seat) => (
              <tr key={seat}>
                <th scope="row" title={nameOf(seat)}>
                  <bdi>{nameOf(seat)}</bdi>
                </th>
                {shown.map(({ street, equities, ...spot }) => (
                  <td key={street.event} class="number" aria-current={street === current}>
                    {share(seat, spot, equities)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {spots.some(({ hands }) => hands.includes(null)) && (
        <small class="muted">{t("againstRandom")}</small>
      )}
    </>
  );
}

function knownSeats({ seats, spot }: SeatedSpot): number[] {
  return seats.filter((_, place) => spot.hands[place]);
}

function share(seat: number, spot: SeatedSpot, equities?: Equities): string {
  if (!knownSeats(spot).includes(seat)) return "–";
  if (!equities) return "…";
  const share = equities.shares[spot.seats.indexOf(seat)];
  if (!equities.exact) return `≈${formatPercent(share, 0)}`;
  return formatPercent(share, Number.isInteger(share) ? 0 : 1);
}
