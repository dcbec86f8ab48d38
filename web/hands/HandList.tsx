import { useRef } from "preact/hooks";
import { formatNumber } from "../lib/i18n.ts";
import { gainOrLoss } from "../lib/numbers.ts";
import { query } from "../lib/router.ts";
import { useSettled } from "../lib/timing.ts";
import { change, filter, linkTo, YOU } from "../library/filter.ts";
import { FilterBar } from "../library/FilterBar.tsx";
import { useLibrary } from "../library/library.ts";
import { sortedHole } from "../table/names.ts";
import { Cards } from "../ui/Card.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { Pager } from "../ui/Pager.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { ExportButton } from "./ExportButton.tsx";
import { t } from "./messages.ts";
import { chosenOrder, ORDERS } from "./order.ts";
import type { HandPage, Order, Summary } from "./types.gen.ts";
import { chipsIn, formatTime, gameOf, handCount, SIGNED } from "./wording.ts";

export function HandList() {
  const top = useRef<HTMLDivElement>(null);
  const order = chosenOrder(), search = useSettled(filter.value.search);
  const offset = query.value.get("offset")?.match(/^\d{1,9}$/)?.[0];
  const { data, error, loading, reload } = useLibrary<HandPage>("hands", { order, offset, search });

  function turn(from: number) {
    change({ offset: from ? `${from}` : undefined });
    top.current!.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div class="hand-tools">
        <FilterBar except={["search"]}>
          {!!data?.total && <ExportButton count={data.total} />}
        </FilterBar>
        <div class="hand-filters" ref={top}>
          <Field label={t("search")}>
            <input
              type="search"
              placeholder={t("searchFor")}
              maxLength={200}
              value={filter.value.search ?? ""}
              onInput={(event) => change({ search: event.currentTarget.value || undefined })}
            />
          </Field>
          <Select
            label={t("order")}
            value={order ?? ORDERS[0]}
            options={ORDERS.map((each) => [each, t(`order.${each}`)] as const)}
            onChange={(order) => change({ order })}
          />
        </div>
      </div>
      <Failure error={error} retry={reload} />
      {data ? <Rows page={data} busy={loading} /> : !error && <Loading />}
      {data && <Pager from={Number(offset ?? 0)} total={data.total} onChange={turn} />}
    </>
  );
}

function Rows({ page: { hands, total, damaged }, busy }: { page: HandPage; busy: boolean }) {
  if (!total) return <Empty title={t("noMatches")} />;
  return (
    <>
      {damaged > 0 && <p class="notice warning">{t("damagedHere", { count: damaged })}</p>}
      <section class="panel hand-list" aria-busy={busy}>
        <header>
          <span role="status">{handCount(total)}</span>
          <span>{t((filter.value.player ?? YOU) === YOU ? "yourCards" : "theirCards")}</span>
          <span>{t("board")}</span>
          <span>{t("pot")}</span>
          <span>{t("result")}</span>
        </header>
        <ol>
          {hands.map(({ key, summary }) => (
            <Row
              key={key}
              hand={summary}
              path={linkTo(`/hands/${key}`, { order: chosenOrder() })}
            />
          ))}
        </ol>
      </section>
    </>
  );
}

function Row({ hand, path }: { hand: Summary; path: string }) {
  // The figure that the list is ordered by must be there to see.
  const inBlinds = (chips: number, ...orders: (Order | undefined)[]) =>
    orders.includes(chosenOrder()) && (
      <small class="blinds">
        {t("bigBlinds", { count: formatNumber(chips / hand.blinds[1], 1) })}
      </small>
    );
  return (
    <li>
      <a href={path}>
        <span class="about">
          <b>{gameOf(hand)}</b>
          <small class="muted">
            {[formatTime(hand.time), hand.id && `#${hand.id}`].filter(Boolean).join(" · ")}
          </small>
        </span>
        <span class="held">
          {hand.hole.some(Boolean) && <Cards cards={sortedHole(hand.hole)} inline />}
        </span>
        <span class="dealt">
          {hand.boards.map((board, run) => <Cards key={run} cards={board} inline />)}
        </span>
        <span class="size muted">
          <small>{t("pot")}</small> {chipsIn(hand)(hand.pot)}
          {inBlinds(hand.pot, "biggestPot")}
        </span>
        {hand.net !== null && (
          <b class={`net ${gainOrLoss(hand.net)}`}>
            {chipsIn(hand, SIGNED)(hand.net)}
            {inBlinds(hand.net, "biggestWin", "biggestLoss")}
          </b>
        )}
      </a>
    </li>
  );
}
