import { MAX_RE_ENTRIES, MAX_STACK, MAX_TABLE_NAME, MIN_STACK } from "../lib/constants.gen.ts";
import type { TournamentSettings } from "../lib/protocol.gen.ts";
import { HoleCardsField, SeatsField, StructureField } from "../lobby/GameFields.tsx";
import { t as lobbyText } from "../lobby/messages.ts";
import { BANKS, CLOCKS, times } from "../lobby/MoreOptions.tsx";
import type { Editing } from "../lobby/settings.ts";
import { MomentField, NumberField, Select, TextField, Toggle } from "../ui/fields.tsx";
import { t } from "./messages.ts";
import { formatLength } from "./wording.ts";

const LENGTHS = [15, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480];
const LATE_ENTRY = [0, 10, 15, 30, 45, 60, 90, 120];
const TURNOUTS = [0, 6, 8, 10, 12, 14, 16, 20, 24, 30, 40, 50, 100, 200, 500, 1000];

export function SettingsFields({ settings, onChange }: Editing<TournamentSettings>) {
  const set = (change: Partial<TournamentSettings>) => onChange({ ...settings, ...change });
  const { minutes, levels, expected, starts, late_entry_minutes: late, re_entries } = settings;
  return (
    <>
      <TextField
        label={t("name")}
        most={MAX_TABLE_NAME}
        value={settings.name}
        onChange={(name) => set({ name })}
      />
      <HoleCardsField value={settings.hole_cards} onChange={(hole_cards) => set({ hole_cards })} />
      <StructureField value={settings.structure} onChange={(structure) => set({ structure })} />
      <div class="columns">
        <Select<number | null>
          label={t("length")}
          value={levels.length ? null : minutes}
          options={[
            ...levels.length ? [[null, t("ownLadder")] as const] : [],
            ...including(LENGTHS, minutes).map((each) => [each, formatLength(each)] as const),
          ]}
          onChange={(minutes) => minutes && set({ minutes, levels: [] })}
        />
        <Select
          label={t("lateEntry")}
          value={late}
          options={including(LATE_ENTRY, late).map((
            each,
          ) => [each, each ? formatLength(each) : t("none")])}
          onChange={(late) => set({ late_entry_minutes: late, re_entries: late && re_entries })}
        />
      </div>
      {late > 0 && (
        <NumberField
          label={t("reEntries")}
          min={0}
          max={MAX_RE_ENTRIES}
          value={re_entries}
          onChange={(re_entries) => set({ re_entries })}
        />
      )}
      {levels.length === 0 && (
        <Select
          label={t("expected")}
          value={expected}
          options={including(TURNOUTS, expected).map((
            count,
          ) => [count, count ? t("playerCount", { count }) : t("whoeverStarts")])}
          onChange={(expected) => set({ expected })}
        />
      )}
      <MomentField
        label={t("starts")}
        hint={t("startsHint")}
        value={starts}
        onChange={(starts) => set({ starts })}
      />
      {starts !== null && 1000 * starts < Date.now() && (
        <p class="notice warning" role="status">{t("timeHasPassed")}</p>
      )}
      <details onInvalidCapture={(event) => event.currentTarget.open = true}>
        <summary>{lobbyText("moreOptions")}</summary>
        <div class="stack">
          <div class="columns">
            <SeatsField settings={settings} onChange={onChange} />
            <NumberField
              label={lobbyText("stack")}
              min={MIN_STACK}
              max={MAX_STACK}
              value={settings.stack}
              onChange={(stack) => set({ stack })}
            />
          </div>
          <div class="columns">
            <Select
              label={lobbyText("clock")}
              value={settings.clock}
              options={times(CLOCKS, settings.clock)}
              onChange={(clock) => set({ clock })}
            />
            <Select
              label={lobbyText("timeBank")}
              value={settings.time_bank}
              options={times(BANKS, settings.time_bank)}
              onChange={(time_bank) => set({ time_bank })}
            />
          </div>
          {levels.length === 0 && (
            <Toggle
              label={t("antes")}
              value={settings.antes}
              onChange={(antes) => set({ antes })}
            />
          )}
          <Toggle
            label={lobbyText("option.coach")}
            value={settings.coach}
            onChange={(coach) => set({ coach })}
          />
        </div>
      </details>
    </>
  );
}

function including(usual: number[], chosen: number): number[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b);
}
