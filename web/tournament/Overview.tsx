/** The clock, the blinds and the field, on the lobby, over a table and on a television. */
import { formatList, formatMoment, formatNumber } from "../lib/i18n.ts";
import type { Lobby } from "../lib/protocol.gen.ts";
import { useElapsed } from "../lib/timing.ts";
import { isUnderWay, useCountdown, useLobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { formatClock, stakesOf, termsOf } from "./wording.ts";

const DAY = 86_400;

export function Overview() {
  const { lobby } = useLobby();
  const Face = isUnderWay(lobby) ? Playing : lobby.phase === "finished" ? Finished : Registering;
  return (
    <div class="overview">
      <div class="overview-face" data-phase={lobby.phase}>
        <Face />
      </div>
      <dl>
        {figuresOf(lobby).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Registering() {
  const { settings } = useLobby().lobby, { starts } = settings;
  const toGo = -useElapsed(1000 * (starts ?? 0));
  return (
    <>
      <p class="overview-state">{t("phase.registering")}</p>
      {toGo > 0 && toGo < DAY && <p class="overview-time" role="timer">{formatClock(toGo)}</p>}
      <p class="muted">
        {starts === null
          ? t("onHostsWord")
          : toGo > 0
          ? t("startsAt", { time: formatMoment(starts) })
          : t("awaitsTwo")}
      </p>
      <p class="muted">{termsOf(settings)}</p>
    </>
  );
}

function Playing() {
  const { lobby } = useLobby();
  const { phase, level, on_break, blinds, next_blinds, hand_for_hand, entry_seconds } = lobby;
  const left = useCountdown(lobby.seconds), entryLeft = useCountdown(entry_seconds);
  const state = phase !== "playing" ? t(`phase.${phase}`) : hand_for_hand && t("handForHand");
  const [shown, next] = on_break ? [next_blinds, null] : [blinds, next_blinds];
  const notes = [
    phase === "break" && !lobby.running && t("breakAwaitsHands"),
    next && t(blinds.break_seconds ? "nextBreak" : "next", { stakes: stakesOf(lobby, next) }),
    entryLeft > 0 && t("lateEntryFor", { time: formatClock(entryLeft) }),
  ];
  return (
    <>
      <p class="overview-state" role="status">
        {[!on_break && t("level", { level }), state].filter(Boolean).join(" · ")}
      </p>
      <p class="overview-time" role="timer">{formatClock(left)}</p>
      <p class="overview-blinds">
        {on_break && <small>{t("then")}</small>} {stakesOf(lobby, shown)}{" "}
        {shown.ante && <small>{t("withAnte", { ante: shown.ante })}</small>}
      </p>
      {notes.map((note, index) => note && <p key={index} class="muted">{note}</p>)}
    </>
  );
}

function Finished() {
  const { began, ranks, left } = useLobby().lobby;
  const names = ranks.slice(0, left).map(({ name }) => name);
  if (began === null) return <p class="overview-state">{t("calledOff")}</p>;
  return (
    <>
      <p class="overview-state">{t("phase.finished")}</p>
      <p class="overview-blinds" role="status">
        {left > 3
          ? t("sharedBy", { count: left })
          : t(left > 1 ? "shared" : "winner", { names: formatList(names) })}
      </p>
    </>
  );
}

function figuresOf(lobby: Lobby): [name: string, value: string][] {
  const { settings, entrants, entries, left, prizes } = lobby;
  const pool = entries * settings.stack;
  return [
    isUnderWay(lobby)
      ? [t("playersLeft"), `${formatNumber(left)} / ${formatNumber(entrants)}`]
      : [t("entrants"), formatNumber(entrants)],
    isUnderWay(lobby)
      ? [t("averageStack"), formatNumber(Math.round(pool / left))]
      : [t("placesPaid"), formatNumber(prizes.length)],
    [t("prizePool"), formatNumber(pool)],
  ];
}
