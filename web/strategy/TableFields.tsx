/** The choice of a game, its seats and their stacks. */
import { useState } from "preact/hooks";
import { MAX_SEATS, MIN_SEATS } from "../lib/constants.gen.ts";
import { t as handText } from "../table/hand-messages.ts";
import { STRUCTURES } from "../table/names.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { NumberField, Select } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { lastTable, plainTable, type Table } from "./links.ts";
import { t } from "./messages.ts";
import { inBlinds } from "./wording.ts";

const STACKS = [5, 10, 15, 20, 30, 50, 100, 200];
const ANTES = [0, 0.1, 0.15, 0.2, 0.25, 0.5, 1];
const BIG_O_SEATS = 8;
/** The stacks that the strategy was trained on, in big blinds. */
const DEPTHS = { min: 3, max: 400 };
const OTHER = "other";

type Option = [value: string, label: string];

interface Props {
  table: Table;
  /** What the seats are called. With them, each seat's stack can be set by itself. */
  places?: string[];
  /** The structure and the stacks are not for choosing. */
  shortStacked?: boolean;
  onChange(table: Table): void;
}

export function TableFields({ table, places, shortStacked, onChange }: Props) {
  const [editing, setEditing] = useState(false);
  const plain = plainTable(table), isPlain = !table.blinds && !table.stack.includes(",");

  function choose(change: Partial<Table>) {
    const chosen = { ...plain, ...change };
    const seats = `${Math.min(Number(chosen.seats), mostSeats(chosen))}`;
    const stack = seats === table.seats ? chosen.stack : chosen.stack.split(",")[0];
    lastTable.value = { ...chosen, seats, stack };
    setEditing(false);
    onChange(lastTable.value);
  }

  const stack = isPlain ? table.stack : "";
  const stacks = new Map<string, string>(STACKS.map((depth) => [`${depth}`, inBlinds(depth)]));
  stacks.set(stack, isPlain ? inBlinds(Number(stack)) : t(table.blinds ? "asPlayed" : "uneven"));
  return (
    <div class="strategy-fields">
      <Select
        label={t("game")}
        value={`${shortStacked ? "no-limit" : table.game} ${table.cards}`}
        options={games(shortStacked ? ["no-limit"] : STRUCTURES)}
        onChange={(value) => {
          const [game, cards] = value.split(" ");
          choose(shortStacked ? { cards } : { game, cards });
        }}
      />
      <Select
        label={t("seats")}
        value={table.seats}
        options={seatCounts(table)}
        onChange={(seats) => choose({ seats })}
      />
      {shortStacked
        ? <AnteField ante={plain.ante} onChange={(ante) => choose({ ante })} />
        : (
          <Select
            label={t("stacks")}
            value={stack}
            options={[...stacks, [OTHER, t("otherStacks")]]}
            onChange={(stack) => stack === OTHER ? setEditing(true) : choose({ stack })}
          />
        )}
      {!shortStacked && Number(plain.ante) > 0 && (
        <button
          type="button"
          class="button small"
          onClick={() => setEditing(true)}
        >
          {t("anteOf", { ante: Number(plain.ante) })}
        </button>
      )}
      {editing && (
        <Dialog title={t("stacksTitle")} onClose={() => setEditing(false)}>
          <StacksForm table={plain} places={places ?? [t("everyone")]} onSubmit={choose} />
        </Dialog>
      )}
    </div>
  );
}

function games(structures: readonly typeof STRUCTURES[number][]): Option[] {
  return ["4", "5"].flatMap((cards) =>
    structures.map((game): Option => [
      `${game} ${cards}`,
      handText(game) + (cards === "5" ? " Big O" : ""),
    ])
  );
}

function mostSeats({ cards }: Table): number {
  return cards === "5" ? BIG_O_SEATS : MAX_SEATS;
}

function seatCounts(table: Table): Option[] {
  return Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index)
    .filter((count) => count <= mostSeats(table) || `${count}` === table.seats)
    .map((count) => [`${count}`, t("seatCount", { count })]);
}

function AnteField({ ante, onChange }: { ante?: string; onChange(ante: string): void }) {
  const value = Number(ante ?? 0);
  return (
    <Select
      label={t("ante")}
      value={value}
      options={[...new Set([...ANTES, value])].map((each) => [each, t("anteOf", { ante: each })])}
      onChange={(chosen) => onChange(`${chosen || ""}`)}
    />
  );
}

interface FormProps {
  table: Table;
  places: string[];
  onSubmit(change: Partial<Table>): void;
}

function StacksForm({ table, places, onSubmit }: FormProps) {
  const given = table.stack.split(",").map((stack) => Math.round(Number(stack)));
  const [stacks, setStacks] = useState(places.map((_, seat) => given[seat] ?? given[0]));
  const [ante, setAnte] = useState(table.ante);
  const isEven = new Set(stacks).size === 1, stack = isEven ? `${stacks[0]}` : stacks.join(",");
  return (
    <Form submit={t("apply")} onSubmit={() => Promise.resolve(onSubmit({ stack, ante }))}>
      {places.length > 1 && (
        <NumberField
          label={t("everyone")}
          value={isEven ? stacks[0] : Math.max(...stacks.filter(Number.isFinite))}
          {...DEPTHS}
          onChange={(depth) => setStacks(stacks.map(() => depth))}
        />
      )}
      <div class="columns strategy-stacks">
        {places.map((place, seat) => (
          <NumberField
            key={seat}
            label={place}
            value={stacks[seat]}
            {...DEPTHS}
            onChange={(depth) => setStacks(stacks.with(seat, depth))}
          />
        ))}
      </div>
      <AnteField ante={ante} onChange={setAnte} />
    </Form>
  );
}
