/** The prizes, and the host's form for their split. */
import { useState } from "preact/hooks";
import { MAX_PAID } from "../lib/constants.gen.ts";
import { formatNumber, formatPercent } from "../lib/i18n.ts";
import { NumberField, Toggle } from "../ui/fields.tsx";
import { Editor } from "./Editor.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";

const SHOWN_AT_FIRST = 10;
const FIRST_SPLIT = [50, 30, 20];

export function Prizes() {
  const { lobby: { prizes, settings, phase }, isHost, send } = useLobby();
  const [all, setAll] = useState(false);
  const percents = settings.prizes.map((percent) => formatPercent(percent / 100, 0)).join(" · ");
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{t("prizes")}</h2>
        {isHost && phase === "registering" && (
          <Editor
            name="prizes"
            initial={settings.prizes}
            onSave={(prizes) => send({ type: "configure", settings: { ...settings, prizes } })}
            fields={(split, change) => <SplitFields split={split} onChange={change} />}
          />
        )}
      </div>
      <PrizeTable prizes={all ? prizes : prizes.slice(0, SHOWN_AT_FIRST)} />
      {phase === "registering" && (
        <p class="muted">
          {settings.prizes.length ? t("ownSplit", { split: percents }) : t("splitFollows")}
        </p>
      )}
      {!all && prizes.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          class="button"
          onClick={() => setAll(true)}
        >
          {t("showAll", { count: prizes.length })}
        </button>
      )}
    </section>
  );
}

export function PrizeTable({ prizes }: { prizes: number[] }) {
  return (
    <table class="data">
      <thead>
        <tr>
          <th>{t("place")}</th>
          <th class="number">{t("prize")}</th>
        </tr>
      </thead>
      <tbody>
        {prizes.map((prize, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td class="number">{formatNumber(prize)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SplitFields({ split, onChange }: { split: number[]; onChange(split: number[]): void }) {
  const total = split.reduce((sum, percent) => sum + (percent || 0), 0);
  const button = (label: string, disabled: boolean, changed: number[]) => (
    <button
      type="button"
      class="button"
      data-repeats
      disabled={disabled}
      onClick={() => onChange(changed)}
    >
      {label}
    </button>
  );
  return (
    <>
      <Toggle
        label={t("usualSplit")}
        value={split.length === 0}
        onChange={(usual) => onChange(usual ? [] : FIRST_SPLIT)}
      />
      {split.length > 0 && (
        <>
          <div class="columns" style={{ "--column": "84px" }}>
            {split.map((percent, index) => (
              <NumberField
                key={index}
                label={t("percentFor", { place: index + 1 })}
                min={1}
                max={100}
                value={percent}
                onChange={(typed) => onChange(split.with(index, typed))}
              />
            ))}
          </div>
          <p class={total === 100 ? "gain" : "loss"} role="status">{t("splitTotal", { total })}</p>
          <div class="columns">
            {button(t("dropPlace"), split.length <= 1, split.slice(0, -1))}
            {button(t("addPlace"), split.length >= MAX_PAID, [...split, Math.max(1, 100 - total)])}
          </div>
        </>
      )}
    </>
  );
}
