/** A tournament as the page of one of its tables knows it. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TournamentNews } from "../lib/protocol.gen.ts";
import { navigate, query } from "../lib/router.ts";
import { useRoom } from "../play/room.ts";
import { Loading } from "../ui/states.tsx";
import { Claims } from "./Claims.tsx";
import { Damage } from "./Damage.tsx";
import { Deal } from "./Deal.tsx";
import { Entry } from "./Entry.tsx";
import { PauseButton } from "./Hosting.tsx";
import { isUnderWay, LobbyContext } from "./lobby.ts";
import { t } from "./messages.ts";
import { Overview } from "./Overview.tsx";
import { PrizeTable } from "./Prizes.tsx";
import { RankTable } from "./Ranks.tsx";

const NEWS_STAYS = 8000;
const LEADERS = 10;

/** The table that this page has just followed its player to. */
const arrivedAt = signal<string | null>(null);

/** Follows a player who is moved, says why play changes, and opens the sheet when it is needed. */
export function TournamentGuide({ news }: { news: TournamentNews }) {
  const { table, me } = useRoom();
  useFollowing();
  useSheetWhenDue(news);
  const hasArrived = arrivedAt.value === table.id && me !== null;
  useEffect(() => {
    if (!hasArrived) return;
    const timer = setTimeout(() => arrivedAt.value = null, NEWS_STAYS);
    return () => clearTimeout(timer);
  }, [hasArrived]);
  const moved = news.is_final ? t("movedToFinal") : t("movedTo", { number: news.table });
  const change = useChangeOfPlay(news), text = hasArrived ? moved : change && t(change);
  return <div role="status">{text && <p class="news">{text}</p>}</div>;
}

type ChangeOfPlay = "handForHandBegins" | "breakBegins" | "phase.deal" | "noDeal";

function changeOfPlay(before: TournamentNews, now: TournamentNews): ChangeOfPlay | null {
  if (now.hand_for_hand && !before.hand_for_hand) return "handForHandBegins";
  if (before.phase === "playing" && now.phase === "break") return "breakBegins";
  if (before.phase === "playing" && now.phase === "deal") return "phase.deal";
  return before.phase === "deal" && now.phase === "playing" ? "noDeal" : null;
}

/** The latest, for a few seconds. */
function useChangeOfPlay(news: TournamentNews): ChangeOfPlay | null {
  const before = useRef(news);
  const [change, setChange] = useState<ChangeOfPlay | null>(null);
  useEffect(() => {
    setChange(changeOfPlay(before.current, news));
    before.current = news;
    const timer = setTimeout(() => setChange(null), NEWS_STAYS);
    return () => clearTimeout(timer);
  }, [news.phase, news.hand_for_hand]);
  return change;
}

/** Whoever came to watch stays, while there is play to watch and their own seat is the same. */
function useFollowing(): void {
  const { table, me, visit, settled } = useRoom();
  const own = visit?.you.rank?.table;
  const finalTable = visit?.lobby.tables.length === 1 ? visit.lobby.tables[0].id : undefined;
  const hasSat = useRef(false);
  hasSat.current ||= me !== null;
  const watches = query.value.has("watch") && !hasSat.current;
  const isBroken = table.status === "closed";
  const ownBefore = useRef(own);
  useEffect(() => {
    if (!visit || me || !settled) return;
    const isNewSeat = ownBefore.current !== undefined && ownBefore.current !== (own ?? null);
    ownBefore.current = own ?? null;
    if (own && own !== table.id && (!watches || isNewSeat || isBroken)) {
      arrivedAt.value = own;
      navigate(`/t/${own}`, { replace: true });
    } else if (!own && isBroken && finalTable) {
      navigate(`/t/${finalTable}?watch`, { replace: true });
    }
  }, [visit !== null, own, me !== null, settled, isBroken, finalTable]);
}

function useSheetWhenDue({ phase }: TournamentNews): void {
  const { me, settled, table, open, memory } = useRoom();
  const isOffered = phase === "deal" && me !== null && table.status === "waiting";
  const isDue = settled && (isOffered || phase === "finished");
  useEffect(() => {
    if (isDue) open({ name: "tournament" });
  }, [isDue]);

  // Once there are cards to play again, the sheet would only hide them.
  const wasPlaying = useRef(true), isPlaying = me !== null && table.status === "playing";
  useEffect(() => {
    const isOpen = memory.sheet.value.open?.name === "tournament";
    if (isPlaying && !wasPlaying.current && isOpen) open(null);
    wasPlaying.current = isPlaying;
  }, [isPlaying]);
}

export function TournamentSheet() {
  const { visit, table } = useRoom();
  if (!visit) return <Loading />;
  const { lobby, isHost } = visit;
  return (
    <LobbyContext.Provider value={visit}>
      {!lobby.deal && <Overview />}
      {!lobby.deal && <Entry atTable={table.id} />}
      <Deal />
      <Damage />
      {isHost && <Claims />}
      {isHost && lobby.phase !== "finished" && <PauseButton />}
      {!lobby.deal && <RankTable ranks={lobby.ranks.slice(0, LEADERS)} />}
      {isUnderWay(lobby) && (
        <details>
          <summary>{t("prizes")}</summary>
          <PrizeTable prizes={lobby.prizes.slice(0, lobby.left)} />
        </details>
      )}
      <a class="button" href={`/tournaments/${lobby.id}`}>{t("toLobby")}</a>
    </LobbyContext.Provider>
  );
}
