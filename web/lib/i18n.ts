/**
 * Each folder keeps its words in a messages.ts, every message in all three languages.
 * `{name}` stands for a value, and `{count|hand|hands}` for the word that suits that number.
 */
import { computed } from "@preact/signals";
import { prefs } from "./prefs.ts";

export const LANGUAGES = { en: "English", zh: "简体中文", de: "Deutsch" };

export type Language = keyof typeof LANGUAGES;
export type Message = Record<Language, string>;
export type Values = Record<string, string | number>;

export const language = computed<Language>(() =>
  [prefs.language.value, ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en"
);

/** The tag for `Intl` and for the page's `lang`. */
export const locale = computed(() => language.value === "zh" ? "zh-CN" : language.value);

const numbers = computed(() => new Intl.NumberFormat(locale.value));

/** Every folder's messages, in which errors look for their `error.<code>`. */
export const catalogues: Record<string, Message>[] = [];

/** Returns the folder's `t`. A component that calls it redraws when the language changes. */
export function messages<Key extends string>(
  catalogue: Record<Key, Message>,
): (key: Key, values?: Values) => string {
  catalogues.push(catalogue);
  return (key, values) => say(catalogue[key], values);
}

export function say(message: Message, values: Values = {}): string {
  return message[language.value].replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, one?: string, many?: string) => {
      const value = values[name] ?? "";
      if (one !== undefined) return value === 1 ? one : many!;
      return typeof value === "number" ? formatNumber(value) : value;
    },
  );
}

export function formatNumber(value: number, digits?: number): string {
  if (digits === undefined) return numbers.value.format(value);
  return value.toLocaleString(locale.value, fixed(digits));
}

/** With a plus for a gain. */
export function formatSigned(value: number, digits?: number): string {
  const places = digits === undefined ? {} : fixed(digits);
  return value.toLocaleString(locale.value, { signDisplay: "exceptZero", ...places });
}

/** A share from 0 to 1. */
export function formatPercent(share: number, digits = 1): string {
  return share.toLocaleString(locale.value, { style: "percent", ...fixed(digits) });
}

/** The day of a time in Unix seconds. */
export function formatDate(seconds: number): string {
  return new Date(1000 * seconds).toLocaleDateString(locale.value, { dateStyle: "medium" });
}

/** When a game is planned for: friends go by the day of the week. */
export function formatMoment(seconds: number): string {
  return new Date(1000 * seconds).toLocaleString(locale.value, {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale.value).format(items);
}

function fixed(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}
