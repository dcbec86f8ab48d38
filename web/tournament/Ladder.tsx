/** The levels, and the host's form for them. */
import { MAX_BLIND, MAX_LEVEL_SECONDS, MAX_LEVELS } from "../lib/constants.gen.ts";
import { formatNumber } from "../lib/i18n.ts";
import type { BlindLevel, Lobby } from "../lib/protocol.gen.ts";
import { t as lobbyText } from "../lobby/messages.ts";
import { NumberInput } from "../ui/NumberInput.tsx";
import { Editor } from "./Editor.tsx";
import { isUnderWay, useLobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { formatClock, formatLength, stakesOf } from "./wording.ts";

const MAX_MINUTES = MAX_LEVEL_SECONDS / 60;

export function Ladder() {
  const { lobby, isHost, send } = useLobby();
  const { ladder, settings } = lobby;
  const hasAntes = ladder.some(({ ante }) => ante);
  const current = (level: number, onBreak: boolean) =>
    isUnderWay(lobby) && level === lobby.level && onBreak === lobby.on_break ? "step" : undefined;
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{t("levels")}</h2>
        {isHost && lobby.phase !== "finished" && (
          <Editor
            name="levels"
            initial={ladder}
            onSave={(levels) => send({ type: "configure", settings: { ...settings, levels } })}
            fields={(levels, change) => <LevelFields levels={levels} onChange={change} />}
          />
        )}
      </div>
      <table class="data">
        <thead>
          <tr>
            <th>{t("levelColumn")}</th>
            <th class="number">{t(settings.structure === "limit" ? "bets" : "blinds")}</th>
            {hasAntes && <th class="number">{lobbyText("ante")}</th>}
            <th class="number">{t("time")}</th>
          </tr>
        </thead>
        <tbody>
          {ladder.map((level, index) => [
            <tr key={index} aria-current={current(index + 1, false)}>
              <th scope="row">{index + 1}</th>
              <td class="number">{stakesOf(lobby, level)}</td>
              {hasAntes && <td class="number">{formatNumber(level.ante ?? 0)}</td>}
              <td class="number">{formatClock(level.seconds)}</td>
            </tr>,
            level.break_seconds && (
              <tr key={`after ${index}`} class="muted" aria-current={current(index + 1, true)}>
                <th scope="row" colSpan={hasAntes ? 3 : 2}>{t("phase.break")}</th>
                <td class="number">{formatClock(level.break_seconds)}</td>
              </tr>
            ),
          ])}
        </tbody>
      </table>
      <p class="muted">
        {settings.levels.length === 0 &&
          `${t("planned", { length: formatLength(settings.minutes), count: plannedFor(lobby) })} `}
        {t("keepsRising")}
      </p>
    </section>
  );
}

function plannedFor({ entrants, settings }: Lobby): number {
  return Math.max(entrants, settings.expected, 2);
}

interface FieldsProps {
  levels: BlindLevel[];
  onChange(levels: BlindLevel[]): void;
}

function LevelFields({ levels, onChange }: FieldsProps) {
  const { lobby } = useLobby();
  const over = lobby.began === null ? 0 : Math.min(lobby.level - 1, lobby.ladder.length);
  const last = levels.at(-1)!;
  const doubled = (chips: number) => Math.min(2 * chips, MAX_BLIND);
  const following: BlindLevel = {
    blinds: [doubled(last.blinds[0]), doubled(last.blinds[1])],
    ante: doubled(last.ante ?? 0),
    seconds: last.seconds,
  };
  const toCome = levels.slice(over), seconds = toCome[0]?.seconds ?? 0;
  const evened = [...levels.slice(0, over), ...toCome.map((level) => ({ ...level, seconds }))];
  const falling = levels.findIndex(({ blinds }, index) =>
    index >= Math.max(over, 1) && blinds[1] < levels[index - 1].blinds[1]
  );
  const columns = [
    lobbyText("smallBlind"),
    lobbyText("bigBlind"),
    lobbyText("ante"),
    t("minutesColumn"),
    t("breakColumn"),
  ];
  return (
    <>
      {lobby.settings.levels.length === 0 && (
        <p class="muted">{t("fixesPlan", { count: plannedFor(lobby) })}</p>
      )}
      <div class="level-fields">
        <span />
        {columns.map((name) => <small key={name} class="muted" aria-hidden="true">{name}</small>)}
        {levels.map((level, index) =>
          index >= over && (
            <LevelRow
              key={index}
              {...{ level, columns }}
              number={index + 1}
              onChange={(changed) => onChange(levels.with(index, changed))}
            />
          )
        )}
      </div>
      {falling > 0 && (
        <p class="notice warning" role="status">{t("blindsFall", { level: falling + 1 })}</p>
      )}
      {seconds > 0 && toCome.some((level) => level.seconds !== seconds) && (
        <button
          type="button"
          class="button"
          onClick={() => onChange(evened)}
        >
          {t("sameLength", { length: formatLength(Math.ceil(seconds / 60)) })}
        </button>
      )}
      <div class="columns">
        <button
          type="button"
          class="button"
          data-repeats
          disabled={levels.length <= Math.max(over, 1)}
          onClick={() => onChange(levels.slice(0, -1))}
        >
          {t("dropLevel")}
        </button>
        <button
          type="button"
          class="button"
          data-repeats
          disabled={levels.length >= MAX_LEVELS}
          onClick={() => onChange([...levels, following])}
        >
          {t("addLevel")}
        </button>
      </div>
    </>
  );
}

interface RowProps {
  number: number;
  level: BlindLevel;
  columns: string[];
  onChange(level: BlindLevel): void;
}

function LevelRow({ number, level, columns, onChange }: RowProps) {
  const { blinds: [small, big], ante = 0, seconds, break_seconds = 0 } = level;
  // A ladder made through the API may count in seconds, which stay until that box is changed.
  const cells: [
    value: number,
    min: number,
    max: number,
    changed: (n: number) => Partial<BlindLevel>,
  ][] = [
    [small, 1, MAX_BLIND, (small) => ({ blinds: [small, big] })],
    [big, small || 1, MAX_BLIND, (big) => ({ blinds: [small, big] })],
    [ante, 0, MAX_BLIND, (ante) => ({ ante })],
    [Math.ceil(seconds / 60), 1, MAX_MINUTES, (minutes) => ({ seconds: 60 * minutes })],
    [Math.ceil(break_seconds / 60), 0, MAX_MINUTES, (minutes) => ({ break_seconds: 60 * minutes })],
  ];
  return (
    <>
      <b>{number}</b>
      {cells.map(([value, min, max, changed], index) => (
        <NumberInput
          key={index}
          required
          aria-label={`${t("level", { level: number })}: ${columns[index]}`}
          {...{ value, min, max }}
          onChange={(typed) => onChange({ ...level, ...changed(typed) })}
        />
      ))}
    </>
  );
}
