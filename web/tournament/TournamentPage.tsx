import { useEffect, useRef } from "preact/hooks";
import { RecoveryOffer } from "../account/RecoveryOffer.tsx";
import { ToClub } from "../club/joining.tsx";
import { useApi } from "../lib/api.ts";
import { explainRefusal, Refused } from "../lib/errors.ts";
import { navigate, segments } from "../lib/router.ts";
import { noteChange } from "../lobby/recent.ts";
import { t as playText } from "../play/messages.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { SharedLink } from "../ui/SharedLink.tsx";
import { Failure, Loading, Pending } from "../ui/states.tsx";
import { ClaimEntry, Claims } from "./Claims.tsx";
import { Damage } from "./Damage.tsx";
import { Deal } from "./Deal.tsx";
import { Entry } from "./Entry.tsx";
import { Hosting, TakeOver } from "./Hosting.tsx";
import { Ladder } from "./Ladder.tsx";
import { isUnderWay, LobbyContext, useLobby, useLobbyConnection } from "./lobby.ts";
import { t } from "./messages.ts";
import { NewTournament } from "./NewTournament.tsx";
import { Overview } from "./Overview.tsx";
import { Prizes } from "./Prizes.tsx";
import { Ranks } from "./Ranks.tsx";
import { Television } from "./Television.tsx";
import { gameOf, titleOf } from "./wording.ts";

export function TournamentPage() {
  const id = segments.value[1];
  return id ? <Visiting key={id} id={id} /> : <NewTournament />;
}

function Visiting({ id }: { id: string }) {
  const { visit, refusal } = useLobbyConnection(id);
  if (refusal?.code === "no_such_tournament") return <NotFound title={explainRefusal(refusal)} />;
  if (refusal?.code === "members_only") return <ToClub path={`/api/tournaments/${id}`} />;
  if (refusal) {
    return (
      <div class="page">
        <Failure error={new Refused(refusal)} retry={() => location.reload()} />
      </div>
    );
  }
  if (!visit) return <Loading />;
  return (
    <LobbyContext.Provider value={visit}>
      {segments.value[2] === "clock" ? <Television /> : <LobbyScreen />}
    </LobbyContext.Provider>
  );
}

function LobbyScreen() {
  const { lobby, you, online, isHost } = useLobby();
  const { id, settings, club, phase } = lobby;
  useSeatCall();
  useEffect(() => noteChange(id), [phase, you.rank !== null]);
  const lead = [gameOf(settings), t("startsWith", { stack: settings.stack })].join(" · ");
  const actions = (
    <>
      {club && <a class="button" href={`/club/${club}`}>{playText("club")}</a>}
      {phase !== "finished" && (
        <Opener label={playText("invite")}>{(close) => <Invite onClose={close} />}</Opener>
      )}
      <a class="button" href={`/tournaments/${id}/clock`} target="_blank">{t("television")}</a>
    </>
  );
  return (
    <div class="tournament">
      <Page title={titleOf(settings)} lead={lead} actions={actions}>
        {!online && <Loading label={playText("reconnecting")} />}
        <div class="tournament-parts">
          <div class="stack">
            <Damage />
            <div class="panel stack">
              <Overview />
              <Entry />
              <Deal />
            </div>
            {isHost && <Claims />}
            {isHost && phase !== "finished" && <Hosting />}
            {isUnderWay(lobby) && <Tables />}
            <Ranks />
          </div>
          <div class="stack">
            <Prizes />
            <Ladder />
            {!isHost && phase !== "finished" && <TakeOver />}
            {isUnderWay(lobby) && !you.rank && <ClaimEntry />}
            {(you.rank || isHost) && <RecoveryOffer />}
          </div>
        </div>
      </Page>
    </div>
  );
}

/** Whoever is given a seat while they look at the lobby is taken to it. */
function useSeatCall(): void {
  const { rank } = useLobby().you;
  const table = rank && rank.table;
  const known = useRef(table);
  useEffect(() => {
    if (table && table !== known.current) navigate(`/t/${table}`);
    known.current = table;
  }, [table]);
}

function Tables() {
  const { lobby: { tables }, you } = useLobby();
  return (
    <section class="stack">
      <h2>{t("tables")}</h2>
      <div class="tournament-tables">
        {tables.map(({ id, number, players }) => (
          <a key={id} class="listing" href={id === you.rank?.table ? `/t/${id}` : `/t/${id}?watch`}>
            <span>
              <b>{tables.length > 1 ? t("table", { number }) : t("finalTable")}</b>
              <small class="muted">{t("playerCount", { count: players })}</small>
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

function Invite({ onClose }: { onClose(): void }) {
  const { path } = useLobby();
  const { data, error, reload } = useApi<{ url: string; local_only: boolean }>(path);
  return (
    <Dialog title={playText("invite")} onClose={onClose}>
      {data
        ? <SharedLink url={data.url} qr={`${path}/qr.svg`} localOnly={data.local_only} />
        : <Pending error={error} retry={reload} />}
    </Dialog>
  );
}
