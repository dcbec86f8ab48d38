import type { ComponentChildren } from "preact";
import { MAX_SEATS, MIN_SEATS } from "../lib/constants.gen.ts";
import type { BotLevel, Structure } from "../lib/protocol.gen.ts";
import { t as gameWord } from "../table/hand-messages.ts";
import { stakesName, STRUCTURES } from "../table/names.ts";
import { Segmented, Select } from "../ui/fields.tsx";
import { t } from "./messages.ts";
import type { Editing } from "./settings.ts";

const LEVELS: BotLevel[] = ["easy", "medium", "hard"];
const SEATS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, more) => MIN_SEATS + more);
const BLINDS: [number, number][] = [[1, 2], [2, 5], [5, 10], [10, 20], [25, 50], [50, 100]];

/** The game, the structure and the stakes, with any other field beside the stakes. */
export function GameFields(
  { settings, onChange, children }: Editing & { children?: ComponentChildren },
) {
  const { structure, blinds, kill } = settings;
  const usual = BLINDS.find((pair) => pair.join() === blinds.join());
  const stakes = usual || !blinds.every(Number.isFinite) ? BLINDS : [...BLINDS, blinds];
  return (
    <>
      <HoleCardsField
        value={settings.hole_cards}
        onChange={(hole_cards) => onChange({ ...settings, hole_cards })}
      />
      <StructureField
        value={structure}
        onChange={(structure) =>
          onChange({ ...settings, structure, kill: structure === "limit" ? kill : null })}
      />
      <div class="columns">
        <Select
          label={t("stakes")}
          value={usual ?? blinds}
          options={stakes.map((blinds) => [blinds, stakesName({ structure, blinds })])}
          onChange={(blinds) => onChange({ ...settings, blinds })}
        />
        {children}
      </div>
    </>
  );
}

export function StructureField(props: { value: Structure; onChange(structure: Structure): void }) {
  const options = STRUCTURES.map((option) => [option, gameWord(option)] as const);
  return <Segmented label={t("structure")} options={options} {...props} />;
}

export function SeatsField<T extends { seats: number }>({ settings, onChange }: Editing<T>) {
  return (
    <Select
      label={t("seats")}
      value={settings.seats}
      options={SEATS.map((seats) => [seats, `${seats}`])}
      onChange={(seats) => onChange({ ...settings, seats })}
    />
  );
}

export function HoleCardsField(props: { value: 4 | 5; onChange(count: 4 | 5): void }) {
  const options = [[4, t("fourCards")], [5, t("bigO")]] as const;
  return <Segmented label={t("holeCards")} options={options} {...props} />;
}

export function LevelField(props: { value: BotLevel; onChange(level: BotLevel): void }) {
  return (
    <Segmented label={t("bots")} options={LEVELS.map((level) => [level, t(level)])} {...props} />
  );
}
