/** The server's labels for groups of hands, in the reader's language. */
import { formatAmount } from "../hands/wording.ts";
import { locale } from "../lib/i18n.ts";
import type { Structure } from "../lib/protocol.gen.ts";
import { t as gameText } from "../table/hand-messages.ts";
import { gameName, STRUCTURES } from "../table/names.ts";
import { type Part, YOU } from "./filter.ts";
import { LABELS, t } from "./label-messages.ts";

/** The site of this room's own hands. */
const HERE = "omaha8";

/** A label may come from a link, and one that makes no sense is shown as it is. */
export function labelOf(part: Part, label: string): string {
  switch (part) {
    case "preflop":
    case "flop":
    case "turn":
    case "river":
      return label
        ? [...label].map((move) => known(`move.${move}`, move)).join(" · ")
        : t("noMove");
    case "structure":
      return isStructure(label) ? gameText(label) : label;
    case "stakes":
      return stakesName(label);
    case "seats":
      return t("seatCount", { count: label });
    case "month":
      return timeName(label, { year: "numeric", month: "long", timeZone: "UTC" });
    case "day":
    case "since":
    case "until":
      return timeName(label, { dateStyle: "medium", timeZone: "UTC" });
    case "session":
      return timeName(label, { dateStyle: "medium", timeStyle: "short" });
    case "source":
      return t(label === "room" ? "thisRoom" : "oneImport");
    case "has": {
      const flags = label.split(",").filter((flag) => flag !== "counted" || flag === label);
      return flags.map((flag) => known(`has.${flag}`, flag)).join(" + ");
    }
    case "site":
      return siteName(label);
    case "player":
    case "opponent":
      return personOf(label).name;
    default:
      return known(`${part}.${label}`, label || t("unnamed"));
  }
}

/** Players are labelled "site/name". */
export function personOf(label: string): { name: string; site: string } {
  const [, site, name] = label.match(/^([^/]*)\/(.*)$/s) ?? [];
  if (name === undefined) return { name: label === YOU ? t("you") : label, site: "" };
  return { name, site: siteName(site) };
}

export function fullName(label: string): string {
  const { name, site } = personOf(label);
  return site ? `${name} (${site})` : name;
}

export function isCalled(label: string, wanted: string): boolean {
  const plain = (text: string) => text.normalize("NFKC").toLowerCase();
  return plain(personOf(label).name).includes(plain(wanted));
}

function siteName(site: string): string {
  return site === HERE ? t("thisRoom") : site || t("unknownSite");
}

function isStructure(label: string): label is Structure {
  return STRUCTURES.some((structure) => structure === label);
}

function stakesName(label: string): string {
  const [, structure, ...blinds] = label.match(/^(\S+) ([\d.]+)\/([\d.]+)$/) ?? [];
  if (!isStructure(structure)) return label;
  const game = { structure, blinds: blinds.map(Number) as [number, number] };
  return gameName(game, (amount) => formatAmount(amount, ""));
}

function timeName(label: string, options: Intl.DateTimeFormatOptions): string {
  const time = new Date(label);
  return isNaN(+time) ? label || t("noDate") : time.toLocaleString(locale.value, options);
}

function known(key: string, otherwise: string): string {
  return Object.hasOwn(LABELS, key) ? t(key as keyof typeof LABELS) : otherwise;
}
