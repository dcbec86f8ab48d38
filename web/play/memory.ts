/** What the browser keeps of a table while a sheet is closed, and over a reload. */
import type { Settings } from "../lib/protocol.gen.ts";
import { type Stored, stored, storedInTab } from "../lib/stored.ts";
import type { Sheet } from "./room.ts";
import type { LoggedHand } from "./state.ts";

const LOGS_KEPT = 6;

/** What belongs to one tab. */
export interface Memory {
  /** The sheet that is open, if one is. */
  sheet: Stored<{ open?: Sheet }>;
  /** A chat message that is not sent yet. */
  message: Stored<string>;
  /** A bet that is sized but not made yet, and the moment of the hand that it is for. */
  bet: Stored<{ moment?: string; size?: number }>;
  /** Whether the log or the chat was chosen; empty until one is. */
  talk: Stored<"log" | "chat" | "">;
  /** The host's changes that are not saved yet. */
  changes: Stored<Partial<Settings>>;
}

export function memoryOf(table: string): Memory {
  return {
    sheet: storedInTab(`table.${table}.sheet`, {}),
    message: storedInTab(`table.${table}.message`, ""),
    bet: storedInTab(`table.${table}.bet`, {}),
    talk: storedInTab(`table.${table}.talk`, ""),
    changes: storedInTab(`table.${table}.changes`, {}),
  };
}

/** The finished hands of the latest tables, which all tabs share. */
const logs = stored<{ table: string; hands: LoggedHand[] }[]>("logs", []);

export function keptLog(table: string): LoggedHand[] {
  return logs.value.find((log) => log.table === table)?.hands ?? [];
}

export function keepLog(table: string, hands: LoggedHand[]): void {
  logs.update((kept) =>
    [{ table, hands }, ...kept.filter((log) => log.table !== table)].slice(0, LOGS_KEPT)
  );
}
