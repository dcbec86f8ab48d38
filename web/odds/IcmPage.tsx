import type { ComponentChildren } from "preact";
import { useApi } from "../lib/api.ts";
import { formatNumber, formatPercent } from "../lib/i18n.ts";
import { readWholeNumber } from "../lib/numbers.ts";
import { navigate, query } from "../lib/router.ts";
import { useSettled } from "../lib/timing.ts";
import { Page } from "../ui/Page.tsx";
import { Failure } from "../ui/states.tsx";
import { t as odds } from "./messages.ts";
import { t } from "./study-messages.ts";
import type { IcmValues } from "./types.gen.ts";

/** As they were typed. */
type Amounts = Record<"stack" | "prize", string[]>;

const MAX_ROWS = 200;
const EXAMPLE: Amounts = { stack: ["5000", "3000", "2000"], prize: ["50", "30", "20"] };

export function IcmPage() {
  const typed = fromAddress(query.value), settled = useSettled(query.value);
  const stacks = typed.stack.filter(isFilled).map(readAmount);
  const prizes = typed.prize.map((text) => isFilled(text) ? readAmount(text) : 0);
  const unread = [...typed.stack, ...typed.prize].find(isUnreadable);
  const isWhole = unread === undefined && stacks.some(Boolean) && prizes.some(Boolean);
  const path = isWhole && settled === query.value ? "/api/odds/icm" : null;
  const answer = useApi<IcmValues>(path, { stacks, prizes });
  const values = path && !answer.loading ? answer.data?.values : undefined;

  function worth(row: number) {
    if (!values || !isFilled(typed.stack[row] ?? "")) return <output />;
    const player = typed.stack.slice(0, row).filter(isFilled).length;
    const share = (of: number[]) => formatPercent(of[player] / (sum(of) || 1));
    return (
      <output>
        <b>{formatNumber(values[player], 2)}</b>
        <small>{t("ofPrizes", { share: share(values) })}</small>
        <small>{t("ofChips", { share: share(stacks) })}</small>
      </output>
    );
  }

  return (
    <Page
      title={t("icm")}
      lead={t("icmLead")}
      actions={<a class="button small" href="/odds/icm?stack=">{odds("clear")}</a>}
    >
      <div class="icm">
        <AmountList
          title={t("stacks")}
          label={(number) => odds("player", { number })}
          texts={typed.stack}
          beside={worth}
          onChange={(stack) => show({ ...typed, stack })}
        />
        <AmountList
          title={t("prizes")}
          label={(number) => t("place", { number })}
          texts={typed.prize}
          onChange={(prize) => show({ ...typed, prize })}
        />
      </div>
      {unread && <p class="notice danger" role="alert">{t("notAnAmount", { text: unread })}</p>}
      {values && prizes.slice(stacks.length).some(Boolean) && <p class="notice">{t("unpaid")}</p>}
      <Failure error={answer.error} retry={answer.reload} />
    </Page>
  );
}

interface ListProps {
  title: string;
  label(number: number): string;
  texts: string[];
  beside?(row: number): ComponentChildren;
  onChange(texts: string[]): void;
}

/** There is always an empty box at the end, and emptying a box takes its amount out. */
function AmountList({ title, label, texts, beside, onChange }: ListProps) {
  const rows = [...texts, ""].slice(0, MAX_ROWS);

  function change(row: number, text: string) {
    const changed = rows.with(row, text);
    // The box that is being written in stays, however many before it are empty.
    const kept = Math.max(changed.findLastIndex(Boolean) + 1, row);
    onChange(changed.slice(0, kept));
  }

  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {rows.map((text, row) => (
        <div key={row} class="icm-row">
          <label class="field">
            <span>{label(row + 1)}</span>
            <input
              value={text}
              inputMode="decimal"
              autocomplete="off"
              maxLength={20}
              aria-invalid={isUnreadable(text)}
              onInput={(event) => change(row, event.currentTarget.value)}
            />
          </label>
          {beside?.(row)}
        </div>
      ))}
    </section>
  );
}

function fromAddress(query: URLSearchParams): Amounts {
  if (!query.has("stack") && !query.has("prize")) return EXAMPLE;
  const texts = (name: string) => {
    const given = query.getAll(name).slice(0, MAX_ROWS);
    return given.length === 1 && !given[0] ? [] : given;
  };
  return { stack: texts("stack"), prize: texts("prize") };
}

/** An empty stack is written too, or an emptied page would turn back into the example. */
function show({ stack, prize }: Amounts): void {
  const query = new URLSearchParams();
  for (const text of stack.length ? stack : [""]) query.append("stack", text);
  for (const text of prize) query.append("prize", text);
  navigate(`/odds/icm?${query}`, { replace: true });
}

/** Three digits after a mark are thousands, as everywhere here, and fewer are a fraction. */
function readAmount(text: string): number {
  const plain = text.normalize("NFKC").replace(/%\s*$/, "").trim();
  const [, whole, fraction] = plain.match(/^(.*?)(?:[.,。](\d{0,2}))?$/s)!;
  return readWholeNumber(whole) + Number(`0.${fraction ?? ""}`);
}

function isFilled(text: string): boolean {
  return text.trim() !== "";
}

function isUnreadable(text: string): boolean {
  return isFilled(text) && Number.isNaN(readAmount(text));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
