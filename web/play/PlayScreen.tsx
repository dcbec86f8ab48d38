import { useEffect, useState } from "preact/hooks";
import { useClubVisit } from "../club/club.ts";
import { CoachPanel } from "../coach/CoachPanel.tsx";
import { ReviewButton } from "../coach/ReviewButton.tsx";
import { ShowdownWord } from "../coach/ShowdownWord.tsx";
import { Refused } from "../lib/errors.ts";
import { useMedia } from "../lib/media.ts";
import type { Command } from "../lib/protocol.gen.ts";
import { Narrator } from "../table/HandLog.tsx";
import { usePlayback } from "../table/playback.ts";
import { TournamentGuide } from "../tournament/AtTable.tsx";
import { useLobbyConnection } from "../tournament/lobby.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { Bar } from "./Bar.tsx";
import type { Connection } from "./connection.ts";
import { Dock } from "./Dock.tsx";
import { useHabits } from "./habits.ts";
import { LiveTable } from "./LiveTable.tsx";
import type { Memory } from "./memory.ts";
import { t } from "./messages.ts";
import { News } from "./News.tsx";
import { isMyTurn, recapSeat, type Room, RoomContext, type Sheet, useRoom } from "./room.ts";
import { Sheets } from "./sheets/Sheets.tsx";
import { finishedHands, type State } from "./state.ts";
import { Talk } from "./Talk.tsx";

const REFUSAL_STAYS = 5000;

interface Props {
  state: State;
  connection: Connection;
  memory: Memory;
}

export function PlayScreen({ state, connection, memory }: Props) {
  const { table, you, hand } = state;
  const wide = useMedia("(width >= 900px)");
  const [sheet, open] = useSheet(memory);
  const [refused, tell] = useTelling(connection);
  const needsLobby = you.chair === null || sheet?.name === "tournament";
  const { visit } = useLobbyConnection(needsLobby ? table.tournament?.directed?.id : undefined);
  const room: Room = {
    ...state,
    ...usePlayback(hand.events, state.skip, isMyTurn(state)),
    online: connection.online.value,
    me: you.chair === null ? null : table.chairs[you.chair],
    isHost: table.host === you.player,
    memory,
    visit,
    nameOf: (seat) => hand.names[seat],
    send: (command) => connection.send(command),
    tell,
    open,
    club: useClubVisit(table.club).club,
  };
  useHabits(room);
  return (
    <RoomContext.Provider value={room}>
      <div class="play">
        <Bar talkButton={!wide} talking={wide || sheet?.name === "talk"} />
        <div class="play-table">
          <LiveTable />
          <Review />
          <div class="play-alerts">
            {!room.online && <Loading label={t("reconnecting")} />}
            <Failure error={refused} />
            <News />
            {table.tournament?.directed && <TournamentGuide news={table.tournament.directed} />}
          </div>
        </div>
        <Dock />
        <aside class="play-side">
          {table.coach && room.me && <Coach />}
          {wide && <Talk />}
        </aside>
        <Narrator key={hand.number} scenes={room.scenes} nameOf={room.nameOf} />
      </div>
      {sheet && <Sheets sheet={sheet} />}
    </RoomContext.Provider>
  );
}

/** The open sheet. A reload finds it open again, but coming back from another page does not. */
function useSheet({ sheet }: Memory): [Sheet | undefined, Room["open"]] {
  const open = (next: Sheet | null) => sheet.value = next ? { open: next } : {};
  useEffect(() => () => open(null), []);
  return [sheet.value.open, open];
}

/** `tell`, and the refusal that it last met. */
function useTelling(connection: Connection): [unknown, Room["tell"]] {
  const [refused, setRefused] = useState<unknown>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRefused(null), REFUSAL_STAYS);
    return () => clearTimeout(timer);
  }, [refused]);
  const tell = (command: Command) =>
    connection.send(command).then(() => true, (error) => {
      // A late or repeated click is no fault of the player's.
      if (!(error instanceof Refused && error.refusal.code === "stale_turn")) setRefused(error);
      return false;
    });
  return [refused, tell];
}

function Coach() {
  const room = useRoom();
  const { table, you: { holding }, hand, scene, nameOf } = room;
  const seat = recapSeat(room);
  return (
    <div class="coach-slot">
      {scene && holding && seat !== null
        ? <ShowdownWord {...{ scene, seat, holding, nameOf }} />
        : (
          <CoachPanel
            table={table.id}
            events={hand.events}
            seat={hand.seat}
            myTurn={isMyTurn(room)}
            nameOf={nameOf}
          />
        )}
    </div>
  );
}

/** Offers the last hand that the viewer played to its end. */
function Review() {
  const room = useRoom();
  const finished = room.settled ? finishedHands(room) : room.earlier;
  const played = finished.findLast(({ seat }) => seat !== null);
  return (
    <div class="review-slot">
      {played && (
        <ReviewButton
          events={played.events}
          seat={played.seat!}
          tournament={Boolean(room.table.tournament)}
          nameOf={(seat) => played.names[seat]}
        />
      )}
    </div>
  );
}
