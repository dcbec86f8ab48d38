import { useEffect, useState } from "preact/hooks";
import { RecoveryOffer } from "../account/RecoveryOffer.tsx";
import { OwnClubs, useOwnClubs } from "../club/OwnClubs.tsx";
import { hasFinishedAny } from "../learn/progress.ts";
import { api } from "../lib/api.ts";
import { formatDate, formatSigned } from "../lib/i18n.ts";
import type { OwnTable } from "../lib/protocol.gen.ts";
import { Failure } from "../ui/states.tsx";
import { t } from "./messages.ts";
import { bookmarks, lastChange } from "./recent.ts";
import { TableLink } from "./TableLink.tsx";

const PRACTICE_TABLES = 6;
const TABLES_A_PAGE = 20;

interface Listed {
  tables: OwnTable[];
  next: number | null;
}

type OwnTables = ReturnType<typeof useOwnTables>;

/** Those where the player still sits or hosts, after their clubs. */
export function YourTables({ tables, clubs }: OwnTables) {
  const unlisted = bookmarks.value.filter(({ id }) => !tables.some((table) => table.id === id));
  const current = [...tables.filter(isCurrent), ...unlisted];
  if (current.length + clubs.length === 0) return null;
  return (
    <section class="listings yours">
      <OwnClubs clubs={clubs} />
      {current.length > 0 && <h2>{t("yourTables")}</h2>}
      {current.map((table) => (
        <TableLink key={table.id} {...table}>
          {t(table.settings.practice ? "practice" : "friends")}
        </TableLink>
      ))}
    </section>
  );
}

/** Earlier games with friends, with their results, and the offer of a way back to all this. */
export function PastTables({ tables, clubs, more, error, reload }: OwnTables) {
  const withFriends = tables.filter(({ settings }) => !settings.practice);
  const past = withFriends.filter((table) => !isCurrent(table));
  const hasSomethingToLose = withFriends.length + clubs.length > 0 || hasFinishedAny();
  return (
    <section class="listings past">
      {hasSomethingToLose && <RecoveryOffer />}

      {past.length > 0 && <h2>{t("pastTables")}</h2>}
      {past.map((table) => (
        <TableLink key={table.id} {...table}>
          {resultOf(table)}
        </TableLink>
      ))}
      {hasSomethingToLose && <Failure error={error} retry={reload} />}
      {more && <button type="button" class="button" onClick={more}>{t("olderTables")}</button>}
    </section>
  );
}

/** Practice tables are asked for apart, so that they never crowd out a game with friends. */
export function useOwnTables() {
  const [wanted, setWanted] = useState({ pages: 1 });
  const [found, setFound] = useState<Listed & { error?: unknown }>({ tables: [], next: null });
  useEffect(() => {
    const call = new AbortController();
    load(wanted.pages, call.signal).then(
      setFound,
      (error) => call.signal.aborted || setFound((before) => ({ ...before, error })),
    );
    return () => call.abort();
  }, [wanted, lastChange.value]);
  return {
    ...found,
    clubs: useOwnClubs(),
    more: found.next === null ? undefined : () => setWanted({ pages: wanted.pages + 1 }),
    reload: () => setWanted({ ...wanted }),
  };
}

async function load(pages: number, signal: AbortSignal): Promise<Listed> {
  const ask = (query: string) => api<Listed>(`/api/me/tables?${query}`, { signal });
  const tables = [];
  let next: number | null = 0;
  for (let page = 0; page < pages && next !== null; page++) {
    const listed = await ask(`practice=false&limit=${TABLES_A_PAGE}&offset=${next}`) as Listed;
    tables.push(...listed.tables);
    next = listed.next;
  }
  const practice = await ask(`practice=true&limit=${PRACTICE_TABLES}`);
  return { tables: [...tables, ...practice.tables], next };
}

function isCurrent({ status, seated, hosting, settings }: OwnTable): boolean {
  const isOver = status === "closed" || status === "finished";
  return !isOver && (seated || hosting && !settings.practice);
}

function resultOf({ last_hand, hands, place, net }: OwnTable): string[] {
  return [
    last_hand !== null && formatDate(last_hand),
    t("handsDealt", { hands }),
    place !== null && t("yourPlace", { place }),
    net !== null && t("yourNet", { net: formatSigned(net) }),
  ].filter((part) => part !== false);
}
