/** What the player has entered: as text, in the address, and as the server is asked for it. */
import { cardsIn } from "../lib/cards.ts";
import { listOf, type Lists, readLists, writeLists } from "./lists.ts";
import type { OddsRequest } from "./types.gen.ts";

export interface Spot {
  /** Each is a hand, a range, or the name of one of the `lists`. */
  hands: string[];
  board: string;
  dead: string;
  hole_cards?: 4 | 5;
  lists?: Lists;
}

const VIEWS = ["next", "chances", "flops", "range", "holds"] as const;

export type View = typeof VIEWS[number];

/** Which picture is shown, and for which players, counting from 0. */
export interface Look {
  view?: View;
  player?: number;
  against?: number;
}

/** A player's place in the list, or one of the other two boxes. */
export type Box = number | "board" | "dead";

export const MAX_PLAYERS = 10;

/** A list of cards without a last rank whose suit is yet to be typed. */
function finished(text: string): string {
  return text.replace(/(?<=^|[cdhs♣♦♥♠\s,，;])(10?|[2-9tjqka])$/i, "");
}

export function textOf(spot: Spot, box: Box): string {
  return typeof box === "number" ? spot.hands[box] : spot[box];
}

export function withText(spot: Spot, box: Box, text: string): Spot {
  if (typeof box !== "number") return { ...spot, [box]: text };
  return { ...spot, hands: spot.hands.map((hand, player) => player === box ? text : hand) };
}

export function cardsOf(spot: Spot, box: Box): string[] | null {
  const text = textOf(spot, box);
  // In a hand a comma means "or"; elsewhere it only parts cards.
  if (typeof box !== "number") return cardsIn(finished(text).replace(/[,，;]/g, ""));
  if (spot.lists?.has(text)) return null;
  return text.trim() === "*" ? [] : cardsIn(text);
}

/** Whether no card could be tapped into this box, nor is one half typed there. */
export function holdsRange(spot: Spot, box: Box): boolean {
  return cardsOf(spot, box) === null && cardsIn(finished(textOf(spot, box))) === null;
}

/** Whether all of this player's cards are given. */
export function isKnown(spot: Spot, player: number): boolean {
  return cardsOf(spot, player)?.length === holeCardsOf(spot);
}

export function boxesOf(spot: Spot): Box[] {
  return [...spot.hands.keys(), "board", "dead"];
}

/** Unless the game has been chosen, a hand of five cards makes it Big O. */
export function holeCardsOf(spot: Spot): 4 | 5 {
  const named = spot.hands.map((hand) => Object.keys(spot.lists?.get(hand) ?? {})[0] ?? hand);
  return spot.hole_cards ?? (named.some((hand) => cardsIn(hand)?.length === 5) ? 5 : 4);
}

function hasRoom(spot: Spot, box: Box): boolean {
  const cards = cardsOf(spot, box);
  return box === "dead" ||
    (cards !== null && cards.length < (box === "board" ? 5 : holeCardsOf(spot)));
}

/** Takes a card back from wherever it is, or else adds it to the box. */
export function toggle(spot: Spot, box: Box, card: string): { spot: Spot; box: Box } {
  const holder = boxesOf(spot).find((other) => cardsOf(spot, other)?.includes(card));
  if (holder !== undefined) {
    const rest = cardsOf(spot, holder)!.filter((other) => other !== card);
    const sameGame: Spot = holeCardsOf(spot) === 5 ? { ...spot, hole_cards: 5 } : spot;
    return { spot: withText(sameGame, holder, rest.join("")), box: holder };
  }
  const target = firstWithRoom(spot, box);
  const before = cardsOf(spot, target)?.join("") ?? textOf(spot, target);
  const added = withText(spot, target, before + card);
  return { spot: added, box: firstWithRoom(added, target) };
}

export function firstWithRoom(spot: Spot, from: Box): Box {
  const boxes = boxesOf(spot);
  return boxes.slice(boxes.indexOf(from)).find((box) => hasRoom(spot, box)) ?? "dead";
}

export function fromAddress(query: URLSearchParams, fragment: URLSearchParams): Spot {
  // Without its list, a name such as "BB" would be read as a pattern.
  const hands = hasLostLists(query, fragment) ? [] : query.getAll("hand").slice(0, MAX_PLAYERS);
  while (hands.length < 2) hands.push("");
  const hole_cards = ([4, 5] as const).find((count) => String(count) === query.get("hole_cards"));
  const board = query.get("board") ?? "", dead = query.get("dead") ?? "";
  return { hands, board, dead, hole_cards, lists: readLists(fragment) };
}

/** Whether a link that had lists has been cut short on its way. */
export function hasLostLists(query: URLSearchParams, fragment: URLSearchParams): boolean {
  return new Set(fragment.keys()).size < Number(query.get("lists"));
}

export function lookIn(query: URLSearchParams): Look {
  const player = (name: string) => Number(query.get(name)) - 1;
  const view = VIEWS.find((name) => name === query.get("view"));
  return { view, player: player("player"), against: player("against") };
}

export function addressOf(spot: Spot, { view, player = -1, against = -1 }: Look = {}): string {
  const { hands, board, dead, hole_cards, lists } = spot;
  const query = new URLSearchParams(hands.map((hand) => ["hand", hand]));
  if (board) query.set("board", board);
  if (dead) query.set("dead", dead);
  if (hole_cards) query.set("hole_cards", String(hole_cards));
  if (view) query.set("view", view);
  if (player >= 0) query.set("player", String(player + 1));
  if (against >= 0) query.set("against", String(against + 1));
  if (lists?.size) query.set("lists", String(lists.size));
  return `/odds?${query}${lists?.size ? `#${writeLists(lists)}` : ""}`;
}

export interface NamedRange {
  name: string;
  /** Such as ["As2s3dKd", 0.8]. Only the ratios of the weights matter. */
  hands: Iterable<readonly [hand: string, weight: number]>;
}

/** The link by which another page hands over ranges that it knows hand by hand. */
export function addressOfRanges(ranges: NamedRange[], board = ""): string {
  const lists: Lists = new Map();
  for (const { name, hands } of ranges) {
    let unused = name.trim() || "?";
    while (lists.has(unused)) unused += "′";
    lists.set(unused, listOf(hands));
  }
  return addressOf({ hands: [...lists.keys()], board, dead: "", lists });
}

export function isBlank({ hands, board }: Spot): boolean {
  return ![...hands, board].join("").trim();
}

export function flopIsPartial(spot: Spot): boolean {
  return [1, 2].includes(cardsOf(spot, "board")?.length ?? 0);
}

/** How many cards of the board count. */
export function cardsDealt(spot: Spot): number {
  return flopIsPartial(spot) ? 0 : cardsOf(spot, "board")?.length ?? 0;
}

/** Null where words have no use: before the flop, and when every hand is known. */
export function boardForWords(spot: Spot): string | null {
  const hasRange = spot.hands.some((_, player) => !isKnown(spot, player));
  return hasRange && cardsDealt(spot) ? finished(spot.board) : null;
}

/** An empty hand is any hand, and a flop counts once it is whole. */
export function requestFor(spot: Spot): OddsRequest {
  const hands = spot.hands.map((hand) => spot.lists?.get(hand) ?? (hand.trim() ? hand : "*"));
  return {
    hands,
    board: flopIsPartial(spot) ? "" : finished(spot.board),
    dead: finished(spot.dead),
    hole_cards: holeCardsOf(spot),
  };
}
