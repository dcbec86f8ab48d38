import type {
  BlindLevel,
  Lobby,
  Ranked,
  Settings,
  Status,
  TournamentNews,
  TournamentSettings,
} from "../lib/protocol.gen.ts";
import { t as gameWord } from "../table/hand-messages.ts";
import { stakesName } from "../table/names.ts";
import type { LobbyVisit } from "./lobby.ts";
import { t } from "./messages.ts";

/** "9:05", and "1:09:05" from an hour on. */
export function formatClock(exact: number): string {
  const seconds = Math.max(0, Math.ceil(exact));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return [...hours ? [hours, padded(minutes)] : [minutes], padded(seconds % 60)].join(":");
}

export function formatLength(minutes: number): string {
  return minutes >= 60 && minutes % 30 === 0
    ? t("hours", { hours: minutes / 60 })
    : t("minutes", { minutes });
}

export function titleOf({ name }: TournamentSettings): string {
  return name || t("tournament");
}

/** "Pot-Limit Big O". */
export function gameOf({ structure, hole_cards }: TournamentSettings): string {
  return `${gameWord(structure)} ${hole_cards === 5 ? "Big O" : t("omaha")}`;
}

/** "10,000/20,000 Pot-Limit": a phone's bar has no room for both, once the blinds have risen. */
export function stakesFirst(game: Settings): string {
  return `${stakesName(game)} ${gameWord(game.structure)}${game.hole_cards === 5 ? " Big O" : ""}`;
}

/** "100/200", which in limit are the bets. */
export function stakesOf({ settings: { structure } }: Lobby, { blinds }: BlindLevel): string {
  return stakesName({ structure, blinds });
}

export function entryLabel({ lobby, you }: LobbyVisit): string {
  return t(you.rank ? "enterAgain" : lobby.began === null ? "enter" : "enterLate");
}

function tableName({ table, is_final }: TournamentNews): string {
  return is_final ? t("finalTable") : t("table", { number: table });
}

/** For the bar of a tournament's table, of which a phone shows only the beginning. */
export function progress(news: TournamentNews, level: number, time: string, next: string): string {
  return [
    news.phase === "break" ? t("phase.break") : t("level", { level }),
    time,
    t("stillIn", { count: news.left }),
    news.hand_for_hand ? t("handForHand") : tableName(news),
    t("next", { stakes: next }),
  ].join(" · ");
}

export function ownPlace({ place, stack, prize, table }: Ranked): string {
  if (table) return t("yourRank", { place, stack });
  if (prize === null) return t("outForNow", { place });
  return prize ? t("youWon", { place, prize }) : t("youPlaced", { place });
}

/** What an entrant should know beforehand: "Tables of 8 · Late entry for 30 min · 1 re-entry". */
export function termsOf(
  { seats, late_entry_minutes: late, re_entries }: TournamentSettings,
): string {
  return [
    t("tablesOf", { seats }),
    late ? t("lateEntryLasts", { length: formatLength(late) }) : t("noLateEntry"),
    re_entries && t("reEntryCount", { count: re_entries }),
  ].filter(Boolean).join(" · ");
}

/** Why a tournament's table is not dealing. */
export function whyNoHand({ phase, hand_for_hand }: TournamentNews, status?: Status): string {
  if (phase !== "finished" && status === "closed") return t("tableBroken");
  if (phase !== "playing") return t(`phase.${phase}`);
  return t(hand_for_hand ? "waitsHandForHand" : "waitsForTables");
}
