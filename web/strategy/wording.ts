/** Plays, amounts and kinds of spot, in the reader's language. */
import { formatNumber, formatPercent } from "../lib/i18n.ts";
import { t as tableText } from "../table/messages.ts";
import { t } from "./messages.ts";
import type { NamedAction, Situation, Verb } from "./types.gen.ts";

type Street = "preflop" | "flop" | "turn" | "river";
type Faced<Kind = Situation> = Kind extends `${Street}-${infer Rest}` ? Rest : never;

const VERBS = {
  fold: "fold",
  check: "check",
  call: "call",
  bet: "makeBet",
  raise: "raiseTo",
  "all-in": "allIn",
} as const satisfies Record<Verb, string>;

export function verbOf({ verb }: NamedAction): string {
  return tableText(VERBS[verb]);
}

export function amountOf({ amount }: NamedAction): string {
  return amount ? formatNumber(amount) : "";
}

export function playName(play: NamedAction): string {
  return `${verbOf(play)} ${amountOf(play)}`.trim();
}

export function inBlinds(amount: number): string {
  return t("bigBlinds", { amount });
}

/** In whole per cents, but "never" and "always" only where they are all but true. */
export function often(frequency: number): string {
  const isNearEnd = [frequency, 1 - frequency].some((part) => part >= 0.0005 && part < 0.0095);
  return formatPercent(frequency, isNearEnd ? 1 : 0);
}

export function streetOf(situation: Situation): Street {
  return situation.split("-")[0] as Street;
}

export function situationName(situation: Situation): string {
  const street = streetOf(situation), faced = situation.slice(street.length + 1) as Faced;
  return t("situation", { street: t(street), faced: t(faced) });
}
