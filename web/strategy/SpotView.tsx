/** One spot: the line that leads to it, what the strategy does there, and the ways on. */
import { useState } from "preact/hooks";
import { api, useApi } from "../lib/api.ts";
import { formatList } from "../lib/i18n.ts";
import { navigate } from "../lib/router.ts";
import { addressOfRanges } from "../odds/spot.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useAttempts } from "../ui/Form.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { BoardPicker, streetName } from "./BoardPicker.tsx";
import { Groups } from "./Groups.tsx";
import { HandBox } from "./HandBox.tsx";
import { LineSteps } from "./LineSteps.tsx";
import { lastTable, plainTable, routeFor, type Spot, spotAddress, type Table } from "./links.ts";
import { t } from "./messages.ts";
import { Plays } from "./Plays.tsx";
import { TableFields } from "./TableFields.tsx";
import type { SeatRange, SpotReport } from "./types.gen.ts";
import { inBlinds, often } from "./wording.ts";

export function SpotView({ spot }: { spot: Spot }) {
  const loaded = useApi<SpotReport>(routeFor("spot", spot)), { data, error, loading } = loaded;
  const startAt = (table: Table) =>
    navigate(spotAddress({ ...table, hand: table.cards === spot.cards ? spot.hand : "" }));
  return (
    <>
      <TableFields table={spot} places={error ? undefined : data?.places} onChange={startAt} />
      {error
        ? (
          <>
            <Failure error={loaded.error} retry={loaded.reload} />
            <p>
              <a class="button" href={spotAddress(lastTable.value)}>{t("startAgain")}</a>
            </p>
          </>
        )
        : data
        ? <Reported spot={spot} report={data} outdated={loading} />
        : <Loading />}
    </>
  );
}

interface Props {
  spot: Spot;
  report: SpotReport;
  /** It is of an earlier spot, and only holds the place of the next. */
  outdated: boolean;
}

function Reported({ spot, report, outdated }: Props) {
  const { places, strategy, cards_needed, rare } = report;
  const [changing, setChanging] = useState(0);
  const nameOf = (seat: number) => spot.name?.[seat] || places[seat];
  const setHand = (hand: string) => navigate(spotAddress({ ...spot, hand }), { replace: true });
  const picker = (size: number) => (
    <BoardPicker
      key={size}
      spot={spot}
      size={size}
      onDealt={() => setChanging(0)}
    />
  );
  return (
    <div class="strategy-spot" aria-busy={outdated}>
      <LineSteps spot={spot} report={report} nameOf={nameOf} onChangeBoard={setChanging} />
      <div class="stack strategy-side">
        <section class="panel stack strategy-turn">
          <Heading report={report} nameOf={nameOf} />
          {strategy && <p class="muted">{t("howToRead")}</p>}
          {strategy && <Plays spot={spot} report={report} strategy={strategy} />}
          {cards_needed > 0 && picker(cards_needed)}
          {rare.length > 0 && (
            <p class="notice warning">{t("rare", { names: formatList(rare.map(nameOf)) })}</p>
          )}
          <div class="row">
            {report.live.filter(Boolean).length > 1 && <ToOdds {...{ spot, report, nameOf }} />}
            {report.steps.length > 0 && (
              <a class="button small quiet" href={spotAddress(plainTable(spot))}>
                {t("startAgain")}
              </a>
            )}
          </div>
        </section>
        {strategy && <HandBox {...{ spot, report, strategy, outdated }} onChange={setHand} />}
      </div>
      {strategy && <Groups strategy={strategy} onPick={setHand} />}
      <small class="muted strategy-caveat">{t("caveat")}</small>
      {changing > 0 && (
        <Dialog title={streetName(changing)} onClose={() => setChanging(0)}>
          {picker(changing)}
        </Dialog>
      )}
    </div>
  );
}

interface Named {
  report: SpotReport;
  nameOf(seat: number): string;
}

function Heading({ report, nameOf }: Named) {
  const { strategy, places, stacks, live, cards_needed } = report;
  const facts = [t("pot", { pot: inBlinds(report.pot) })];
  let title = live.filter(Boolean).length > 1
    ? t("showdown")
    : t("takesPot", { name: nameOf(live.indexOf(true)) });
  if (cards_needed) title = t("choose", { street: streetName(cards_needed) });
  if (strategy) {
    const { seat, width } = strategy, name = nameOf(seat);
    title = t("toAct", { name: name === places[seat] ? name : `${name} (${places[seat]})` });
    facts.push(t("behind", { stack: inBlinds(stacks[seat]) }));
    if (width < 1) facts.push(t("width", { width: often(width) }));
  }
  return (
    <header aria-live="polite">
      <h2>{title}</h2>
      <p class="muted">{facts.join(" · ")}</p>
    </header>
  );
}

function ToOdds({ spot, report, nameOf }: Named & { spot: Spot }) {
  const { busy, error, attempt } = useAttempts();
  async function open() {
    const from = location.href, ranges = await api<SeatRange[]>(routeFor("ranges", spot));
    const named = ranges.map(({ seat, hands }) => ({ name: nameOf(seat), hands }));
    if (location.href === from) navigate(addressOfRanges(named, report.board.join("")));
  }
  return (
    <>
      <button type="button" class="button small" aria-busy={busy} onClick={() => attempt(open)}>
        {t("toOdds")}
      </button>
      <Failure error={error} />
    </>
  );
}
