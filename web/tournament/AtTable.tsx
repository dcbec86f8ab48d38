/** A tournament as the page of one of its tables knows it. */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { TournamentNews } from "../lib/protocol.gen.ts";
import { navigate, query } from "../lib/router.ts";
import { useRoom } from "../play/room.ts";
import { Loading } from "../ui/states.tsx";
import { Claims } from "./Claims.tsx";
import { Damage } from "./Damage.tsx";
import { Deal } from "./Deal.tsx";
import { Entry } from "./Entry.tsx";
import { PauseButton } from "./Hosting.tsx";
import { LobbyContext } from "./lobby.ts";
import { t } from "./messages.ts";
import { Overview } from "./Overview.tsx";
import { RankTable } from "./Ranks.tsx";

const NEWS_STAYS = 8000;
const LEADERS = 10;

/** The table that this page has just followed its player to. */
const arrivedAt = signal<string | null>(null);

/** Follows a player who is moved and tells them so, and opens the sheet for a deal and the end. */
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
  const text = news.is_final ? t("movedToFinal") : t("movedTo", { number: news.table });
  return <div role="status">{hasArrived && <p class="news">{text}</p>}</div>;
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
      <a class="button" href={`/tournaments/${lobby.id}`}>{t("toLobby")}</a>
    </LobbyContext.Provider>
  );
}
