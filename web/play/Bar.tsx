import { useRef } from "preact/hooks";
import type { TournamentState } from "../lib/protocol.gen.ts";
import { useSecondsLeft } from "../lib/timing.ts";
import { gameDetails, tableName } from "../lobby/settings.ts";
import { gameName, stakesName } from "../table/names.ts";
import { formatClock, progress, stakesFirst } from "../tournament/wording.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { BackLink } from "../ui/links.tsx";
import { t } from "./messages.ts";
import { unanswered, useRoom } from "./room.ts";
import { isChanging, nextGameName, settingsInPlay } from "./stakes.ts";

export function Bar({ talkButton, talking }: { talkButton: boolean; talking: boolean }) {
  const room = useRoom();
  const { table: { settings, club, tournament }, heard, open } = room;
  const directed = tournament?.directed;
  const sheet = directed ? "tournament" : "invite";
  const [home, back] = directed
    ? [`/tournaments/${directed.id}`, t("lobby")]
    : club
    ? [`/club/${club}`, t("club")]
    : ["/", t("lobby")];
  const read = useRef(0);
  if (talking) read.current = heard;
  const unread = heard - read.current;
  return (
    <header class="play-bar">
      <BackLink href={home} label={back} />
      <Title />
      {settings.coach && (
        <span class="badge low coach-on" title={t("coachOn")}>
          <Icon name="bulb" />
          <span>{t("coachOn")}</span>
        </span>
      )}
      <IconButton
        icon={directed ? "crown" : "invite"}
        label={t(sheet)}
        onClick={() => open({ name: sheet })}
      />
      {talkButton && (
        <span class="unread" data-count={unread || undefined}>
          <IconButton icon="chat" label={t("talk")} onClick={() => open({ name: "talk" })} />
        </span>
      )}
      <span class="unanswered" data-count={unanswered(room) || undefined}>
        <IconButton icon="menu" label={t("menu")} onClick={() => open({ name: "menu" })} />
      </span>
    </header>
  );
}

/** The stakes in play come first, where a phone has room for little else. */
function Title() {
  const room = useRoom();
  const { tournament, status, hands } = room.table;
  const settings = settingsInPlay(room);
  const counting = tournament && status !== "finished" && status !== "closed";
  const details = gameDetails({ ...settings, name: "" }, Boolean(tournament?.directed));
  // A tournament's clock must be seen as well, so its name comes last.
  const game = tournament?.directed ? stakesFirst(settings) : gameName(settings);
  const heading = counting ? game : tableName(settings);
  const parts = [
    settings.name && !counting && gameName(settings),
    isChanging(room) && <mark key="next">{t("nextGame", { game: nextGameName(room) })}</mark>,
    ...counting
      ? [<Level key="level" tournament={tournament} />, settings.name]
      : [hands > 0 && t("hand", { number: hands }), ...details],
  ].filter(Boolean);
  return (
    <div class="play-title">
      <h1>{heading}</h1>
      <p>{parts.map((part, index) => [index > 0 && " · ", part])}</p>
    </div>
  );
}

function Level({ tournament }: { tournament: TournamentState }) {
  const { table, tableAt, online } = useRoom();
  const { level, directed, seconds, running, next_blinds: blinds } = tournament;
  const left = useSecondsLeft({ seconds, at: tableAt, running, online });
  const time = formatClock(left), stakes = stakesName({ ...table.settings, blinds });
  return (
    <span role="timer">
      {directed ? progress(directed, level, time, stakes) : t("level", { level, stakes, time })}
    </span>
  );
}
