import { useEffect } from "preact/hooks";
import { RecoveryOffer } from "../../account/RecoveryOffer.tsx";
import { useApi } from "../../lib/api.ts";
import { formatSigned } from "../../lib/i18n.ts";
import { gainOrLoss } from "../../lib/numbers.ts";
import type { LedgerRow } from "../../lib/protocol.gen.ts";
import { formatChips } from "../../table/names.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Pending } from "../../ui/states.tsx";
import { isUnderWay, useRoom } from "../room.ts";
import { t } from "./messages.ts";

const COLUMNS = ["bought_in", "cashed_out", "stack", "net"] as const;

export function Ledger() {
  const room = useRoom();
  const { table } = room;
  const path = `/api/tables/${table.id}/ledger`;
  const { data: rows, error, reload } = useApi<LedgerRow[]>(path);
  useEffect(() => {
    if (rows) reload();
  }, [table]);
  if (!rows) return <Pending error={error} retry={reload} />;
  if (rows.length === 0) return <p class="muted">{t("noLedger")}</p>;
  const cells = (amountOf: (column: typeof COLUMNS[number]) => number) =>
    COLUMNS.map((column) => (
      <Amount key={column} amount={amountOf(column)} net={column === "net"} />
    ));
  return (
    <>
      <div class="scroll-x">
        <table class="data ledger">
          <thead>
            <tr>
              <th>{t("player")}</th>
              {COLUMNS.map((column) => <th key={column} class="number">{t(column)}</th>)}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.player}>
                <th scope="row">{row.name}</th>
                {cells((column) => row[column])}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("total")}</th>
              {cells((column) => rows.reduce((sum, row) => sum + row[column], 0))}
            </tr>
          </tfoot>
        </table>
      </div>
      {isUnderWay(room) && <p class="muted">{t("asHandBegan")}</p>}
      <a class="button" href={`${path}.csv`} download>
        <Icon name="download" /> {t("csv")}
      </a>
      <OfferTo players={rows} />
    </>
  );
}

function Amount({ amount, net }: { amount: number; net: boolean }) {
  if (!net) return <td class="number">{formatChips(amount)}</td>;
  return <td class={`number ${gainOrLoss(amount)}`}>{formatSigned(amount)}</td>;
}

export function Standings() {
  const room = useRoom();
  const { table } = room;
  const { prizes, standings } = table.tournament!;
  const playing = table.chairs.filter((chair) => chair !== null).sort((a, b) => b.stack - a.stack);
  const rows = [
    ...playing.map(({ name }, index) => ({ name, place: index + 1, prize: prizes[index] ?? 0 })),
    ...standings,
  ];
  return (
    <>
      {table.status === "finished"
        ? <p class="champion">{t("champion", { name: standings[0].name })}</p>
        : (
          <p class="muted">
            {t(table.status === "closed" ? "closedEarly" : "provisional")}{" "}
            {isUnderWay(room) && t("asHandBegan")}
          </p>
        )}
      <table class="data standings">
        <thead>
          <tr>
            <th>{t("place")}</th>
            <th>{t("player")}</th>
            <th class="number">{t("prize")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, place, prize }, index) => (
            <tr key={name} class={index < playing.length ? "muted" : undefined}>
              <td>{place}</td>
              <th scope="row">{name}</th>
              <td class="number">{prize ? formatChips(prize) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <OfferTo players={[...playing, ...standings]} />
    </>
  );
}

/** A friend who came by a link may never see the lobby, or its offer of a recovery code. */
function OfferTo({ players }: { players: { player: string }[] }) {
  const { table, you } = useRoom();
  const hasPlayed = players.some(({ player }) => player === you.player);
  return hasPlayed && !table.settings.practice ? <RecoveryOffer /> : null;
}
