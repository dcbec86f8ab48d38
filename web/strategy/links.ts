/** A table and a spot, as the address names them. The server reads the same fields. */
import type { Refusal } from "../lib/errors.ts";
import { lastChosen } from "../lib/stored.ts";

export interface Table {
  game: string;
  cards: string;
  seats: string;
  /** One for all, or one a seat with commas between. */
  stack: string;
  ante?: string;
  /** These three come only with a hand that was really played, whose amounts are in chips. */
  blinds?: string;
  posts?: string;
  house?: string;
}

export interface Spot extends Table {
  line?: string;
  board?: string;
  /** How many of the line's actions come before the spot. */
  at?: string;
  /** What is typed into the hand's box. */
  hand?: string;
  /** By seat, for a hand that was really played: the players, and the cards that are known. */
  name?: string[];
  hole?: string[];
}

type Fields = Record<string, string | string[] | undefined>;

const USUAL: Table = { game: "pot-limit", cards: "4", seats: "6", stack: "100" };
const TABLE_FIELDS = ["game", "cards", "seats", "stack", "ante", "blinds", "posts", "house"];

const AMOUNT = String.raw`\d{1,12}(\.\d\d?)?`;
/**
 * The page's own controls show these fields, and `lastTable` remembers them, whatever the server
 * says. So they are checked here first. The server judges the rest.
 */
const SHAPES: Record<string, RegExp> = {
  game: /^(pot-|no-)?limit$/,
  cards: /^[45]$/,
  seats: /^([2-9]|10)$/,
  stack: new RegExp(`^${AMOUNT}(,${AMOUNT})*$`),
  ante: new RegExp(`^(${AMOUNT})?$`),
  at: /^\d{0,9}$/,
};
const LONGEST_QUOTE = 40;

export const lastTable = lastChosen("strategy.table", USUAL);

/** An address that says nothing of a table or a line means the table that was chosen last. */
export function tableIn(query: URLSearchParams): Table {
  const given = fieldsIn(query, TABLE_FIELDS);
  const isSilent = !Object.keys(given).length && !query.has("line");
  return { ...USUAL, ...isSilent ? lastTable.value : given };
}

export function spotIn(query: URLSearchParams): Spot {
  const [name, hole] = [query.getAll("name"), query.getAll("hole")];
  return { ...tableIn(query), ...fieldsIn(query, ["line", "board", "at", "hand"]), name, hole };
}

/** Why a link that was mangled on its way cannot be read, as the server would say it. */
export function faultIn(query: URLSearchParams): Refusal | null {
  const mangled = [...query].find(([field, text]) =>
    Object.hasOwn(SHAPES, field) && !SHAPES[field].test(text)
  );
  if (!mangled) return null;
  const [field, text] = mangled;
  return { code: "unreadable_spot", values: { field, text: text.slice(0, LONGEST_QUOTE) } };
}

function fieldsIn(query: URLSearchParams, names: string[]): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => names.includes(name)));
}

/** The table in big blinds. Of a hand that was really played, only the game and seats are kept. */
export function plainTable({ game, cards, seats, stack, ante, blinds }: Table): Table {
  return { game, cards, seats, ...blinds ? { stack: USUAL.stack } : { stack, ante } };
}

/** One big blind, in the amounts of the table's link. */
export function bigBlindOf({ blinds }: Table): number {
  return Number(blinds?.split(",")[1] ?? 1);
}

export function addressOf(path: string, fields: object): string {
  const pairs = Object.entries(fields as Fields).flatMap(([name, value]) =>
    (Array.isArray(value) ? value : value ? [value] : []).map((each) => [name, each])
  );
  // Commas and colons need no escape, and the link reads better without.
  return `${path}?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

export function spotAddress(spot: Spot): string {
  return addressOf("/strategy", spot);
}

/** The server is told nothing of who played. */
export function routeFor(route: string, spot: Spot, more: Fields = {}): string {
  const left = { name: undefined, hole: undefined, hand: undefined };
  return addressOf(`/api/strategy/${route}`, { ...spot, ...left, ...more });
}
