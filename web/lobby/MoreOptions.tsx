import {
  DEFAULT_KILL,
  DEFAULT_SETTINGS,
  DEFAULT_SIT_AND_GO,
  MAX_BLIND,
  MAX_BUY_IN,
  MAX_TABLE_NAME,
} from "../lib/constants.gen.ts";
import { formatNumber } from "../lib/i18n.ts";
import { usePlace } from "../lib/place.ts";
import type { Settings, TableState } from "../lib/protocol.gen.ts";
import { NumberField, Segmented, Select, TextField, Toggle } from "../ui/fields.tsx";
import { t } from "./messages.ts";
import type { Editing } from "./settings.ts";

const STARTING_BLINDS = DEFAULT_SIT_AND_GO.stack / DEFAULT_SETTINGS.blinds[1];
export const CLOCKS = [10, 15, 20, 30, 45, 60, 120];
export const BANKS = [0, 30, 60, 120, 300];
const LEVEL_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];

interface Part {
  settings: Settings;
  set(change: Partial<Settings>): void;
}

interface Props extends Editing {
  /** One that is open, and keeps what can no longer change. */
  table?: TableState;
  /** A club's set-up is named elsewhere. */
  forSetup?: boolean;
}

/** All that a plain table does without. */
export function MoreOptions({ settings, onChange, table, forSetup }: Props) {
  const part: Part = { settings, set: (change) => onChange({ ...settings, ...change }) };
  const [open, setOpen] = usePlace("moreOptions", Boolean(table));
  const toggle = (name: "listed" | "approve_seats" | "coach" | "straddle" | "run_twice") => (
    <Toggle
      label={t(`option.${name}`)}
      value={settings[name]}
      onChange={(on) => part.set({ [name]: on })}
    />
  );
  return (
    // A field that is folded away could not show what is wrong with it.
    <details
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onInvalidCapture={(event) => event.currentTarget.open = true}
    >
      <summary>{t("moreOptions")}</summary>
      <div class="stack">
        {!forSetup && (
          <TextField
            label={t("tableName")}
            most={MAX_TABLE_NAME}
            value={settings.name}
            onChange={(name) => part.set({ name })}
          />
        )}
        {!table?.tournament && <Blinds {...part} />}
        {!settings.sit_and_go && <BuyIn {...part} />}
        <Pace {...part} />
        {!forSetup && !table?.club && toggle("listed")}
        {toggle("approve_seats")}
        {toggle("coach")}
        <h3>{t("houseGames")}</h3>
        <Kill {...part} />
        {toggle("straddle")}
        {toggle("run_twice")}
        {!table && <SitAndGo {...part} />}
      </div>
    </details>
  );
}

function chips(label: string, value: number, onChange: (chips: number) => void, min = 1) {
  return <NumberField {...{ label, value, onChange, min }} max={MAX_BUY_IN} />;
}

function blind(label: string, value: number, onChange: (chips: number) => void, min = 1) {
  return (
    <NumberField {...{ label, value, onChange }} min={Math.min(min, MAX_BLIND)} max={MAX_BLIND} />
  );
}

function Blinds({ settings: { blinds: [small, big], ante }, set }: Part) {
  return (
    <div class="columns" style={{ "--column": "80px" }}>
      {blind(t("smallBlind"), small, (small) => set({ blinds: [small, big] }))}
      {blind(t("bigBlind"), big, (big) => set({ blinds: [small, big] }), small || 1)}
      {blind(t("ante"), ante, (ante) => set({ ante }), 0)}
    </div>
  );
}

function BuyIn({ settings: { buy_in, blinds: [, big], ante }, set }: Part) {
  const [least, most] = buy_in ?? [20 * big, 200 * big];
  return (
    <div class="columns">
      {chips(t("leastBuyIn"), least, (least) => set({ buy_in: [least, most] }), big + ante || 1)}
      {chips(t("mostBuyIn"), most, (most) => set({ buy_in: [least, most] }), least || 1)}
    </div>
  );
}

/** A game made through the API may have a time that the usual ones lack. */
export function times(usual: number[], chosen: number | null) {
  return [...new Set([...usual, chosen ?? usual[0]])].map((seconds) =>
    [seconds, t("seconds", { seconds })] as const
  );
}

function Pace({ settings: { clock, time_bank, first_to_show }, set }: Part) {
  return (
    <>
      <div class="columns">
        <Select<number | null>
          label={t("clock")}
          value={clock}
          options={[...times(CLOCKS, clock), [null, t("noClock")]]}
          onChange={(clock) => set({ clock })}
        />
        <Select
          label={t("timeBank")}
          value={time_bank}
          options={times(BANKS, time_bank)}
          onChange={(time_bank) => set({ time_bank })}
        />
      </div>
      <Select<Settings["first_to_show"]>
        label={t("firstToShow")}
        value={first_to_show}
        options={[["left-of-button", t("leftOfButton")], ["last-aggressor", t("lastAggressor")]]}
        onChange={(first_to_show) => set({ first_to_show })}
      />
    </>
  );
}

function Kill({ settings: { structure, kill }, set }: Part) {
  if (structure !== "limit") return <p class="muted">{t("killNeedsLimit")}</p>;
  return (
    <>
      <Segmented
        label={t("kill")}
        value={kill?.half ?? null}
        options={[[null, t("off")], [true, t("halfKill")], [false, t("fullKill")]]}
        onChange={(half) => set({ kill: half === null ? null : { ...kill ?? DEFAULT_KILL, half } })}
      />
      {kill && (
        <NumberField
          label={t("killPot")}
          min={1}
          max={1000}
          value={kill.least_pot}
          onChange={(least_pot) => set({ kill: { ...kill, least_pot } })}
        />
      )}
    </>
  );
}

function SitAndGo({ settings: { sit_and_go: game, blinds: [, big] }, set }: Part) {
  const usual = { ...DEFAULT_SIT_AND_GO, stack: STARTING_BLINDS * big };
  return (
    <>
      <Toggle
        label={t("option.sit_and_go")}
        value={game !== null}
        onChange={(on) => set({ sit_and_go: on ? usual : null })}
      />
      {game && (
        <div class="columns">
          {chips(t("stack"), game.stack, (stack) => set({ sit_and_go: { ...game, stack } }), big)}
          <Select
            label={t("levelMinutes")}
            value={game.level_seconds}
            options={LEVEL_MINUTES.map((minutes) => [60 * minutes, formatNumber(minutes)])}
            onChange={(level_seconds) => set({ sit_and_go: { ...game, level_seconds } })}
          />
        </div>
      )}
    </>
  );
}
