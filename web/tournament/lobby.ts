/** A tournament's lobby, as its socket tells it. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Refusal } from "../lib/errors.ts";
import type {
  Lobby,
  LobbyCommand,
  LobbySnapshot,
  LobbyUpdate,
  LobbyYou,
} from "../lib/protocol.gen.ts";
import { useSecondsLeft } from "../lib/timing.ts";
import { Connection } from "../play/connection.ts";
import "../play/error-messages.ts";
import "./error-messages.ts";

type LobbyNews = LobbySnapshot | LobbyUpdate;

/** What every part of a tournament's pages works with. */
export interface LobbyVisit {
  lobby: Lobby;
  you: LobbyYou;
  /** When the seconds in `lobby` were true. */
  at: number;
  online: boolean;
  isHost: boolean;
  /** Of the tournament's routes. */
  path: string;
  send(command: LobbyCommand): Promise<void>;
}

export const LobbyContext = createContext<LobbyVisit | null>(null);

export function useLobby(): LobbyVisit {
  return useContext(LobbyContext)!;
}

/** Connects while there is an id. What an earlier connection was told never comes back. */
export function useLobbyConnection(
  id?: string,
): { visit: LobbyVisit | null; refusal: Refusal | null } {
  const path = `/api/tournaments/${id}`;
  const [heard, setHeard] = useState<{ news: LobbyNews; at: number; from: unknown }>();
  const connection = useMemo(() => {
    const made: Connection<LobbyCommand, LobbyNews> = new Connection(
      path,
      (news) => setHeard({ news, at: Date.now(), from: made }),
    );
    return made;
  }, [id]);
  useEffect(() => id ? connection.open() : undefined, [connection]);

  const refusal = connection.refusal.value;
  if (!heard || heard.from !== connection) return { visit: null, refusal };
  const { news: { lobby, you }, at } = heard;
  const send = (command: LobbyCommand) => connection.send(command);
  const isHost = lobby.host === you.player, online = connection.online.value;
  return { visit: { lobby, you, at, online, isHost, path, send }, refusal };
}

/** What is left of some seconds of the tournament's clock. */
export function useCountdown(seconds: number): number {
  const { lobby, at, online } = useLobby();
  return useSecondsLeft({ seconds, at, running: lobby.running, online });
}

export function isUnderWay({ phase }: Lobby): boolean {
  return phase !== "registering" && phase !== "finished";
}
