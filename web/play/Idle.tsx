/**
 * The dock between one's turns. Its buttons keep to the upper row, so that a tap meant for one
 * of them cannot land on Fold or Call as the turn arrives.
 */
import type { ComponentChildren } from "preact";
import { useSpareFocus } from "../lib/focus.ts";
import { useKeys } from "../lib/keys.ts";
import type { Choice, Command, TournamentNews, Turn, You } from "../lib/protocol.gen.ts";
import { formatChips } from "../table/names.ts";
import type { SeatState } from "../table/scene.ts";
import { YourTableLink } from "../tournament/Entry.tsx";
import { entryLabel, ownPlace, whyNoHand } from "../tournament/wording.ts";
import { t } from "./messages.ts";
import { mustAsk, type Room, type Sheet, useRoom } from "./room.ts";
import { isOver } from "./state.ts";

export function Idle() {
  const room = useRoom();
  const { table, scene, isHost } = room;
  const [status, buttons] = situation(room);
  // With cards on the felt a halt is told here, where it covers none of them.
  const halted = scene && (table.status === "paused" || table.status === "stalled");
  const closing = table.closing && table.status !== "closed";
  const notice = halted ? t(`status.${table.status}`) : closing && t("closing");
  const resumes = halted && isHost && table.status === "paused";
  return (
    <div class="idle">
      <div class="row">{resumes ? teller(t("resume"), { type: "resume" }) : buttons}</div>
      <p class="muted">{notice ? <strong role="status">{notice}</strong> : status}</p>
    </div>
  );
}

type Situation = [status: string, buttons?: ComponentChildren];

function situation(room: Room): Situation {
  const { table, you, me, hand, scene, settled, turn } = room;
  const seat = hand.seat === null ? undefined : scene?.seats[hand.seat];
  const playing = seat && !seat.out && scene?.step.type !== "ended";
  if (playing && !settled && isOver(hand)) return ["", <NextHand key="next" />];
  const news = table.tournament?.directed;
  if (news && !(me?.stack || playing)) return outOfPlay(room, news);
  if (table.status === "finished") {
    return [t("status.finished"), opener(t("standings"), { name: "standings" })];
  }
  if (table.status === "closed") return [""];
  if (!me || you.removed) return onlooking(room);
  if (me.leaving) {
    return [t(table.tournament ? "blindedOff" : "leaving"), teller(t("stay"), { type: "sit_in" })];
  }
  if (me.stack === 0 && !playing) {
    return [t("busted"), teller(t("rebuy", { amount: table.buy_in[1] }), { type: "top_up" })];
  }
  if (me.sitting_out) {
    const ways = waysBack(you).map(([label, command], index) =>
      teller(label, command, index === 0)
    );
    if (playing && !me.away) return [t("sitsOutNext"), ways];
    return [t(table.tournament ? "blindedOff" : playing ? "away" : "sitsOut"), ways];
  }
  if (me.waits) {
    return [
      t("waitsForBlind"),
      teller(t("post", { amount: you.entry_post }), { type: "sit_in" }, false),
    ];
  }
  if (table.status !== "playing") {
    const reason = news ? whyNoHand(news) : t("status.waiting");
    return [table.status === "waiting" && scene && settled ? reason : ""];
  }
  const plans = playing && turn?.asks === "bet" && seat.stack > 0 && !you.options;
  const buttons = plans ? <Plans turn={turn} seat={seat} /> : <NextHand />;
  return [progress(room), buttons];
}

/** How to stop sitting out. Only a button that names the price ever posts a blind. */
export function waysBack({ entry_post }: You): [label: string, command: Command][] {
  const wait: Command = { type: "sit_in", wait: true };
  if (!entry_post) return [[t("back"), wait]];
  return [[t("waitForBlind"), wait], [t("post", { amount: entry_post }), { type: "sit_in" }]];
}

/** At a tournament's table: watching, out, or about to be told which. */
function outOfPlay({ me, visit, table }: Room, news: TournamentNews): Situation {
  if (me || !visit || visit.you.rank?.table === table.id) return [""];
  const { rank, may_enter } = visit.you;
  if (rank?.table) return [t("watching"), <YourTableLink key="back" table={rank.table} />];
  const idle = table.status === "waiting" ? whyNoHand(news) : t("watching");
  return [
    rank ? ownPlace(rank) : idle,
    opener(may_enter ? entryLabel(visit) : t("standings"), { name: "tournament" }),
  ];
}

function onlooking(room: Room): Situation {
  const { table, you, me } = room;
  const place = table.tournament?.standings.find(({ player }) => player === you.player)?.place;
  if (place) return [t("placed", { place }), opener(t("standings"), { name: "standings" })];
  const ahead = table.waiting.findIndex(({ player }) => player === you.player);
  if (ahead >= 0) {
    return [
      you.needs_approval ? t("awaitsApproval") : t("placeInLine", { place: ahead + 1 }),
      teller(t("stopWaiting"), { type: "stop_waiting" }, false),
    ];
  }
  const label = you.needs_approval ? "askSeat" : mustAsk(room) ? "joinWaitingList" : "takeSeat";
  const seat = !me && !table.tournament && !table.closing && opener(t(label), { name: "sit" });
  return [t(you.removed ? "removed" : "watching"), seat];
}

function progress({ you, hand, turn, nameOf }: Room): string {
  if (you.top_up !== null) return t("toppingUp", { amount: you.top_up });
  if (hand.seat === null) return t("dealtInNext");
  return turn && turn.seat !== hand.seat ? t("waitingFor", { name: nameOf(turn.seat) }) : "";
}

function opener(label: string, sheet: Sheet) {
  return <Offer key={label} label={label} primary onPress={({ open }) => open(sheet)} />;
}

// The key makes another offer another button, which the end of a double tap cannot press.
function teller(label: string, command: Command, primary = true) {
  return (
    <Offer
      key={label}
      label={label}
      primary={primary}
      onPress={({ tell }) => tell(command)}
    />
  );
}

interface OfferProps {
  label: string;
  /** It stands out, and takes the keyboard. */
  primary: boolean;
  shortcut?: string;
  onPress(room: Room): void;
}

function Offer({ label, primary, shortcut, onPress }: OfferProps) {
  const room = useRoom();
  const button = useSpareFocus<HTMLButtonElement>();
  useKeys(shortcut ? { [shortcut]: () => onPress(room) } : {});
  return (
    <button
      ref={primary ? button : undefined}
      type="button"
      class={primary ? "button primary" : "button"}
      aria-keyshortcuts={shortcut}
      onClick={() => onPress(room)}
    >
      {label}
    </button>
  );
}

function NextHand() {
  const { table, hand, me, settled } = useRoom();
  const alone = table.chairs.every((chair) => !chair || chair.bot || chair === me);
  if (!me || !alone || !isOver(hand) || table.status !== "playing") return null;
  return (
    <Offer
      label={t("nextHand")}
      primary={table.held && settled}
      shortcut="n"
      onPress={({ tell }) => tell({ type: "next_hand" })}
    />
  );
}

/** Choices made ahead of one's turn. The room drops a call when the price changes. */
function Plans({ turn, seat }: { turn: Turn; seat: SeatState }) {
  const { you, settled, tell } = useRoom();
  const owed = Math.min(turn.price - seat.bet, seat.stack);
  const plan = (choice: Choice, label: string) => (
    <button
      type="button"
      class="button plan"
      aria-pressed={you.plan === choice}
      onClick={() =>
        tell({ type: "plan", turn: turn.id, choice: you.plan === choice ? null : choice })}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="row" aria-label={t("plans")} disabled={!settled}>
      {plan("check_fold", t(owed > 0 ? "planFold" : "planCheckFold"))}
      {plan("call", owed > 0 ? t("planCall", { amount: formatChips(owed) }) : t("planCheck"))}
    </fieldset>
  );
}
