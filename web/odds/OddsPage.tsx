import { useMemo, useState } from "preact/hooks";
import { useApi } from "../lib/api.ts";
import { fragment, navigate, query, segments } from "../lib/router.ts";
import { useSettled } from "../lib/timing.ts";
import { HoleCardsField } from "../lobby/GameFields.tsx";
import { NotFound } from "../shell/NotFound.tsx";
import { CardPicker } from "../ui/CardPicker.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Failure, Undo } from "../ui/states.tsx";
import { Entry } from "./Entry.tsx";
import { boxesAtFault, Fault, isHintFor } from "./Fault.tsx";
import { IcmPage } from "./IcmPage.tsx";
import { t } from "./messages.ts";
import { Notation } from "./Notation.tsx";
import { Reading } from "./Reading.tsx";
import { useReadings } from "./readings.ts";
import { Figures, Legend, Share } from "./Results.tsx";
import * as spots from "./spot.ts";
import type { Box, Spot } from "./spot.ts";
import { Study } from "./Study.tsx";
import { t as study } from "./study-messages.ts";
import type { Odds } from "./types.gen.ts";
import { useWordsOn, WordChips } from "./WordChips.tsx";

const EXAMPLES = [
  ["exampleDraw", { hands: ["As2s3dKd", "QhQcJhTc"], board: "4s7sQd", dead: "" }],
  ["exampleQuarter", { hands: ["As2h9dTc", "Ad2cKhKs", "QsJsTh9h"], board: "", dead: "" }],
  ["exampleWords", { hands: ["Ac3c9dJh", "set,nut-low-draw@50"], board: "2s7hKd", dead: "" }],
  ["exampleRanges", { hands: ["A2$ds", "AA", "15%"], board: "", dead: "" }],
] satisfies [Parameters<typeof t>[0], Spot][];

interface Removed {
  player: number;
  hand: string;
}

/** The address alone holds what is entered, so nothing can put an older spot in its place. */
function setSpot(spot: Spot, look = spots.lookIn(query.value)): void {
  navigate(spots.addressOf(spot, look), { replace: true });
}

export function OddsPage() {
  const path = segments.value.slice(1).join("/");
  if (path === "icm") return <IcmPage />;
  return path ? <NotFound /> : <Calculator />;
}

function Calculator() {
  const inAddress = spots.fromAddress(query.value, fragment.value);
  // Another picture is still the same spot, whose figures need not fade or be asked for again.
  const spot = useMemo(() => inAddress, [spots.addressOf(inAddress)]);
  const look = spots.lookIn(query.value);
  const settled = useSettled(spot);
  // While cards are tapped the active box keeps itself in view, until the reader scrolls away.
  const [tapping, setTapping] = useState(false);
  const [active, setActive] = useState(() => spots.firstWithRoom(spot, 0));
  const [removed, setRemoved] = useState<Removed | null>(null);
  const isFull = spot.hands.length >= spots.MAX_PLAYERS;
  const path = spots.isBlank(settled) ? null : "/api/odds";
  const answer = useApi<Odds>(path, spots.requestFor(settled));
  const odds = answer.data?.players.length === spot.hands.length ? answer.data : undefined;
  const outdated = answer.loading || spot !== settled;
  const atFault = spot === settled ? boxesAtFault(answer.error) : [];
  const box = spots.boxesOf(spot).includes(active) ? active : 0;
  const readings = useReadings(settled, answer);
  const fits = useWordsOn(spots.boardForWords(settled));
  const write = (name: Box) => (text: string) => setSpot(spots.withText(spot, name, text));

  function pick(card: string, { fromDeck }: { fromDeck: boolean }) {
    const picked = spots.toggle(spot, fromDeck ? box : "board", card);
    setSpot(picked.spot);
    setActive(picked.box);
    setTapping(fromDeck);
  }

  const entry = (name: Box) => ({
    text: spots.textOf(spot, name),
    cards: spots.cardsOf(spot, name),
    active: name === box,
    followed: name === box && tapping,
    onActivate: () => {
      setActive(name);
      setTapping(false);
    },
    onInput: write(name),
    invalid: atFault.includes(name),
  });
  const fault = (name: Box) =>
    atFault.includes(name) && (
      <Fault
        error={answer.error}
        text={spots.textOf(spot, name)}
        onMend={isHintFor(answer.error, name) ? write(name) : undefined}
      />
    );
  const seat = (hands: string[]) => setSpot({ ...spot, hands });

  /** A range says how it was read, and on a board it offers words. Cards speak for themselves. */
  function aboutRange(player: number) {
    const text = spot.hands[player], cards = spots.cardsOf(spot, player);
    if (spots.isKnown(spot, player) || (tapping && player === box && cards?.length)) return null;
    const takesWords = spots.boardForWords(spot) !== null && !spot.lists?.has(text);
    const read = odds?.ranges[player] ?? readings.get(text);
    return (
      <>
        {takesWords && <WordChips text={text} fits={fits} onChange={write(player)} />}
        {read && text.trim() && !atFault.includes(player) && (
          <Reading read={read} outdated={outdated || !odds} onMend={write(player)} />
        )}
      </>
    );
  }

  function remove(player: number) {
    const hand = spot.hands[player];
    setRemoved(hand.trim() ? { player, hand } : null);
    seat(spot.hands.toSpliced(player, 1));
  }

  function putBack({ player, hand }: Removed) {
    setRemoved(null);
    seat(spot.hands.toSpliced(player, 0, hand));
  }

  function clear() {
    setActive(0);
    setRemoved(null);
  }

  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={
        <>
          <a class="button small" href="/odds" onClick={clear}>{t("clear")}</a>
          <a class="button small" href="/odds/icm">{study("icm")}</a>
        </>
      }
    >
      {spots.hasLostLists(query.value, fragment.value) && (
        <p class="notice danger" role="alert">{t("lostLists")}</p>
      )}
      <div
        class="odds-layout"
        aria-busy={outdated}
        onWheel={() => setTapping(false)}
        onTouchMove={() => setTapping(false)}
      >
        <div class="odds-entries">
          {spot.hands.map((_, player) => (
            <Entry
              key={player}
              label={t("player", { number: player + 1 })}
              placeholder={t("anyHand")}
              places={spots.holeCardsOf(spot)}
              action={spot.hands.length > 2 && (
                <IconButton
                  icon="close"
                  label={t("remove", { number: player + 1 })}
                  onClick={() => remove(player)}
                />
              )}
              {...entry(player)}
            >
              {fault(player) || <Share player={odds?.players[player]} />}
              {aboutRange(player)}
            </Entry>
          ))}
          {removed && !isFull && <Undo removed={removed.hand} onUndo={() => putBack(removed)} />}
          <button
            type="button"
            class="button"
            disabled={isFull}
            onClick={() => {
              seat([...spot.hands, ""]);
              setActive(spot.hands.length);
            }}
          >
            <Icon name="plus" />
            {t("add")}
          </button>
          {/* These come and go with the answer, so they stand below the controls. */}
          {odds && <Legend odds={odds} />}
          {spot === settled && !atFault.length && (
            <Failure error={answer.error} retry={answer.reload} />
          )}
        </div>
        <div class="odds-side">
          <div class="odds-entries">
            <Entry label={t("board")} placeholder={t("noCards")} places={5} {...entry("board")}>
              {spots.flopIsPartial(spot) && <small class="muted">{t("partialFlop")}</small>}
              {fault("board")}
            </Entry>
            <Entry label={t("dead")} placeholder={t("noCards")} places={1} {...entry("dead")}>
              {fault("dead")}
            </Entry>
            <HoleCardsField
              value={spots.holeCardsOf(spot)}
              onChange={(hole_cards) => setSpot({ ...spot, hole_cards })}
            />
          </div>
          <div class="odds-deck" data-wanted={!spots.holdsRange(spot, box)}>
            <CardPicker
              chosen={spots.boxesOf(spot).flatMap((name) => spots.cardsOf(spot, name) ?? [])}
              onPick={(card) => pick(card, { fromDeck: true })}
            />
          </div>
        </div>
      </div>
      {spots.isBlank(spot) && <Examples />}
      {odds && <Figures odds={odds} outdated={outdated} />}
      {odds && (
        <Study
          spot={spot}
          answer={outdated ? undefined : odds}
          look={look}
          onLook={(look) => setSpot(spot, look)}
          onDeal={(card) => pick(card, { fromDeck: false })}
        />
      )}
      {odds && <CopyField label={t("link")} text={location.origin + spots.addressOf(spot, look)} />}
      <Notation />
    </Page>
  );
}

function Examples() {
  return (
    <p class="row">
      <span class="muted">{t("examples")}</span>
      {EXAMPLES.map(([name, spot]) => (
        <a key={name} class="button small" href={spots.addressOf(spot)}>{t(name)}</a>
      ))}
    </p>
  );
}
