/** The figures of a tally: how each is shown, and which hands it opens. */
import type { Flag, Tally } from "../hands/types.gen.ts";
import { formatAmount, SIGNED } from "../hands/wording.ts";
import { FREQUENCIES } from "../lib/constants.gen.ts";
import { formatNumber, formatPercent, formatSigned } from "../lib/i18n.ts";
import { gainOrLoss } from "../lib/numbers.ts";
import { type Changes, filter, linkTo } from "../library/filter.ts";
import { t } from "./messages.ts";

export const FIGURES = [
  "hands",
  "bb_per_100",
  "net",
  ...FREQUENCIES,
  "aggression",
  "luck",
] as const;

export type Figure = typeof FIGURES[number];

export interface Shown {
  /** To sort by. Null where there is nothing to tell it from. */
  value: number | null;
  text: string;
  /** Its sample, or its interval. */
  note?: string;
  tone?: string;
  /** What the hands that it opens have. */
  has?: Flag;
}

const NOTHING: Shown = { value: null, text: "–", tone: "muted" };

export function shown(tally: Tally, figure: Figure, unit: string): Shown {
  const { hands, net, big_blinds, bb_per_100, margin, luck, all_ins, bets, calls } = tally;
  switch (figure) {
    case "hands":
      return { value: hands, text: formatNumber(hands) };
    case "net": {
      const value = big_blinds, blinds = inBlinds(value);
      if (net === null) return { value, text: blinds, tone: gainOrLoss(value) };
      return { value, text: formatAmount(net, unit, SIGNED), note: blinds, tone: gainOrLoss(net) };
    }
    case "bb_per_100": {
      const note = margin === null ? t("tooFew") : `± ${formatNumber(margin, 1)}`;
      // A rate that chance explains is not painted as a win or a loss.
      const tone = margin !== null && Math.abs(bb_per_100) > margin ? gainOrLoss(bb_per_100) : "";
      return { value: bb_per_100, text: formatSigned(bb_per_100, 1), note, tone };
    }
    case "luck": {
      const note = t("allIns", { count: all_ins });
      const text = inBlinds(luck), tone = gainOrLoss(luck);
      return all_ins ? { value: luck, text, note, tone, has: "ran_out" } : NOTHING;
    }
    case "aggression": {
      const note = `${formatNumber(bets)} : ${formatNumber(calls)}`;
      const text = calls ? formatNumber(bets / calls, 1) : "∞";
      return bets + calls ? { value: bets / (calls || 0.5), text, note, has: "saw_flop" } : NOTHING;
    }
    default: {
      const { times, chances } = tally.frequencies[figure], value = times / chances;
      const note = t("outOf", { times, chances });
      return chances ? { value, text: formatPercent(value, 0), note, has: figure } : NOTHING;
    }
  }
}

export function inBlinds(amount: number): string {
  return t("bigBlinds", { amount: formatSigned(amount, 1) });
}

/** The list of a figure's hands, within the filter and these changes to it. */
export function handsOf({ has }: Shown, changes: Changes): string {
  const both = [...new Set([...filter.value.has?.split(",") ?? [], has ?? "counted"])];
  return linkTo("/hands", { ...changes, has: both.join(",") });
}
