import { RecoveryOffer } from "../account/RecoveryOffer.tsx";
import { explain, Refused } from "../lib/errors.ts";
import { segments } from "../lib/router.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { Tabs } from "../ui/links.tsx";
import { Page } from "../ui/Page.tsx";
import { Failure, Pending } from "../ui/states.tsx";
import { Applicants } from "./Applicants.tsx";
import { ClubContext, useClub, useClubVisit } from "./club.ts";
import "./error-messages.ts";
import { Games } from "./Games.tsx";
import { InviteButton } from "./Invite.tsx";
import { Joining, NewClub } from "./joining.tsx";
import { Members } from "./Members.tsx";
import { t } from "./messages.ts";
import { Standings } from "./Standings.tsx";

const TABS = { games: Games, standings: Standings, members: Members };

export function ClubPage() {
  const id = segments.value[1];
  return id ? <OneClub key={id} id={id} /> : <NewClub />;
}

function OneClub({ id }: { id: string }) {
  const { view, club, send, error, reload } = useClubVisit(id);
  if (error instanceof Refused && error.status === 404) return <NotFound title={explain(error)} />;
  if (!view) {
    return (
      <div class="page">
        <Pending error={error} retry={reload} />
      </div>
    );
  }
  return (
    <div class="club">
      <ClubContext.Provider value={club}>
        <Page title={view.name} actions={club && <InviteButton />}>
          <Failure error={error} retry={reload} />
          {club ? <Inside /> : <Joining view={view} send={send} />}
        </Page>
      </ClubContext.Provider>
    </div>
  );
}

function Inside() {
  const names = Object.keys(TABS) as (keyof typeof TABS)[];
  const here = names.find((name) => name === segments.value[2]) ?? "games";
  const club = useClub(), { id } = club, Tab = TABS[here];
  return (
    <>
      <RecoveryOffer inClub />
      <Tabs
        label={club.name}
        tabs={names.map((name) => ({
          name: t(`tab.${name}`),
          href: name === "games" ? `/club/${id}` : `/club/${id}/${name}`,
          current: name === here,
        }))}
      />
      <Applicants club={club} />
      <Tab />
    </>
  );
}
