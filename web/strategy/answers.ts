/**
 * The drill's memory: a log of answers, from which scores and the next kind of spot follow. Each
 * answer stands alone and has an id, so two logs merge by keeping one of each id.
 */
import { SITUATIONS } from "../lib/constants.gen.ts";
import { Synced } from "../lib/synced.ts";
import type { Situation } from "./types.gen.ts";

export interface Answer {
  id: string;
  /** In milliseconds since 1970. */
  time: number;
  situation: Situation;
  /** The query of the spot's link, with the hand. */
  spot: string;
  /** As a line writes it. */
  play: string;
  /** In big blinds; 0 unless it was a mistake. */
  cost: number;
}

export interface Score {
  answered: number;
  mistakes: number;
  cost: number;
}

/** What a mistake adds to the weight of its kind. It fades with each later answer of that kind. */
const COMEBACK = 12;
const FADING = 0.6;

const log = new Synced<Answer>("strategy", ({ time }) => time);

/** The log is long, so only the drill asks for it. Offline, the browser's own copy serves. */
export function syncAnswers(): void {
  log.sync().catch(() => {});
}

/** The oldest first. */
export function answers(): Answer[] {
  return (Object.values(log.value) as Answer[]).sort((a, b) => a.time - b.time);
}

/** An answer that is marked again, as after a reload, counts once. */
export function remember(answer: Answer): void {
  log.update(answer.id, (earlier) => earlier ?? answer);
}

export function scoreOf(some: Answer[]): Score {
  const costs = some.map(({ cost }) => cost).filter(Boolean);
  return { answered: some.length, mistakes: costs.length, cost: costs.reduce((a, b) => a + b, 0) };
}

/** The kinds that a link's `situation` asks for: one, those of a street, or else all. */
export function situationsIn(wanted: string | null): Situation[] {
  const named = SITUATIONS.filter((each) => each === wanted || each.startsWith(`${wanted}-`));
  return named.length ? named : [...SITUATIONS];
}

/** `luck` is a random number from 0 to 1. */
export function nextSituation(kinds: Situation[], past: Answer[], luck: number): Situation {
  const weights = kinds.map((kind) => commonness(kind) + COMEBACK * unlearnt(kind, past));
  let mark = luck * weights.reduce((a, b) => a + b, 0);
  return kinds.find((_, index) => (mark -= weights[index]) < 0) ?? kinds[0];
}

/** Raised bets are rare at a table, and every hand has a decision before the flop. */
function commonness(kind: Situation): number {
  return kind.startsWith("preflop") ? 2 : kind.endsWith("raise") ? 0.5 : 1;
}

function unlearnt(kind: Situation, past: Answer[]): number {
  return past.filter(({ situation }) => situation === kind)
    .reduce((before, { cost }) => cost ? 1 : FADING * before, 0);
}
