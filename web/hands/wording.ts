/** A history's amounts, names and times, as the reader's language writes them. */
import { locale } from "../lib/i18n.ts";
import { gameName } from "../table/names.ts";
import { t } from "./messages.ts";
import type { Summary } from "./types.gen.ts";

/** Money if `unit` is a currency's code, and otherwise a plain number. */
export function formatAmount(
  amount: number,
  unit: string,
  options: Intl.NumberFormatOptions = {},
): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString(locale.value, {
    ...isCurrency(unit) && { style: "currency", currency: unit, currencyDisplay: "narrowSymbol" },
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    ...options,
  });
}

function isCurrency(unit: string): boolean {
  return /^[A-Z]{3}$/.test(unit);
}

export const SIGNED: Intl.NumberFormatOptions = { signDisplay: "exceptZero" };

/** Words the chips of that hand. */
export function chipsIn({ cents, currency }: Summary, options?: Intl.NumberFormatOptions) {
  return (chips: number) => formatAmount(cents ? chips / 100 : chips, currency, options);
}

export function gameOf(hand: Summary): string {
  const hole_cards = hand.hole.length;
  if (hand.low) return gameName({ ...hand, hole_cards }, chipsIn(hand));
  const kinds = [hole_cards === 5 && t("fiveCards"), t("highOnly")];
  return [gameName(hand, chipsIn(hand)), ...kinds].filter(Boolean).join(" · ");
}

export function formatTime(time: string | number | null): string {
  if (!time) return "";
  return new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
}

/** PokerNow writes an id after each name, which only matters where two names are alike. */
export function shortNames({ site, names }: Summary): string[] {
  const short = names.map((name) => name.replace(/ @ \S+$/, ""));
  return site === "PokerNow" && new Set(short).size === short.length ? short : names;
}

export function handName(id: string): string {
  return t("hand", { id });
}

export function handCount(count: number): string {
  return t("handCount", { count });
}
