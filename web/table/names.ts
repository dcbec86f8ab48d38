/** What players call hands, games and amounts. */
import { formatNumber, locale } from "../lib/i18n.ts";
import type { Category, Rules, Started, Structure } from "../lib/protocol.gen.ts";
import { t } from "./hand-messages.ts";

export const STRUCTURES: Structure[] = ["limit", "pot-limit", "no-limit"];

const RANKS = "23456789TJQKA";
const LOW_RANKS = "A2345678";
const SUITS = "cdhs";

/** Where the kickers start. Four of a kind has one too, but no two players can hold the same four. */
const FIRST_KICKER: Partial<Record<Category, number>> = {
  pair: 2,
  three_of_a_kind: 3,
  two_pair: 4,
};

/**
 * "Two pair, kings and fours + A", from five cards in the order that the engine gives them.
 * Every card that can decide is named, so two hands on a board have one name only if they tie.
 */
export function highName(category: Category, cards: readonly string[]): string {
  const word = (list: "ranks" | "rankPlurals", card: string) =>
    t(list).split(",")[RANKS.indexOf(card[0])];
  const ranks = cards.map(([rank]) => rank === "T" ? "10" : rank);
  const name = t(category, {
    top: word("ranks", cards[0]),
    first: word("rankPlurals", cards[0]),
    second: word("rankPlurals", cards[3]),
    ranks: ranks.join("-"),
  });
  const kickers = ranks.slice(FIRST_KICKER[category] ?? ranks.length);
  return kickers.length ? `${name} + ${kickers.join("-")}` : name;
}

/** From the ace down, as players hold them. Cards that are face down come last. */
export function sortedHole<T extends string | null>(cards: readonly T[]): T[] {
  const worth = (card: T) => card ? 4 * RANKS.indexOf(card[0]) + SUITS.indexOf(card[1]) : -1;
  return cards.toSorted((a, b) => worth(b) - worth(a));
}

/** "7-5-4-2-A". */
export function lowName(cards: readonly string[]): string {
  const ranks = cards.map((card) => card[0]);
  return ranks.sort((a, b) => LOW_RANKS.indexOf(b) - LOW_RANKS.indexOf(a)).join("-");
}

type Game = Pick<Rules, "structure" | "blinds"> & { hole_cards?: number };

/** "Pot-Limit 5/10". A limit game is named by its bets, and the others by their blinds. */
export function gameName(game: Game, format = formatChips): string {
  const variant = game.hole_cards === 5 ? ["Big O"] : [];
  return [t(game.structure), ...variant, stakesName(game, format)].join(" ");
}

/** The game that a hand is played at. A kill takes the big blind's place in setting the bets. */
export function gameOfHand({ rules, posts }: Started): Rules {
  const kill = posts.find((post) => post.kind === "kill");
  return kill ? { ...rules, blinds: [rules.blinds[0], kill.amount] } : rules;
}

export function stakesName({ structure, blinds }: Game, format = formatChips): string {
  const stakes = structure === "limit" ? [blinds[1], 2 * blinds[1]] : blinds;
  return stakes.map((amount) => format(amount)).join("/");
}

export function formatChips(amount: number): string {
  return formatNumber(amount);
}

/** Millions are rounded, where a seat has no room for their digits. */
export function shortChips(amount: number): string {
  if (amount < 1e6) return formatChips(amount);
  return amount.toLocaleString(locale.value, { notation: "compact", maximumSignificantDigits: 3 });
}
