import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ClubPage } from "../club/ClubPage.tsx";
import { HandsPage } from "../hands/HandsPage.tsx";
import { LearnPage } from "../learn/LearnPage.tsx";
import { segments } from "../lib/router.ts";
import { LobbyPage } from "../lobby/LobbyPage.tsx";
import { OddsPage } from "../odds/OddsPage.tsx";
import { PlayPage } from "../play/PlayPage.tsx";
import { StatsPage } from "../stats/StatsPage.tsx";
import { StrategyPage } from "../strategy/StrategyPage.tsx";
import { TournamentPage } from "../tournament/TournamentPage.tsx";
import { Empty } from "../ui/states.tsx";
import { Arrival } from "./Arrival.tsx";
import { t } from "./messages.ts";
import { Nav } from "./Nav.tsx";
import { NotFound } from "./NotFound.tsx";

/** Pages by the first part of the path; each reads the rest for itself. */
const PAGES = new Map<string, ComponentType>([
  ["", LobbyPage],
  ["t", PlayPage],
  ["tournaments", TournamentPage],
  ["club", ClubPage],
  ["learn", LearnPage],
  ["odds", OddsPage],
  ["strategy", StrategyPage],
  ["hands", HandsPage],
  ["stats", StatsPage],
]);

export function App() {
  const [section = "", , part] = segments.value;
  const page = PAGES.get(section);
  // A table brings a bar of its own, and a television's clock needs none.
  const isWholeScreen = section === "t" || section === "tournaments" && part === "clock";
  return (
    <>
      {!isWholeScreen && <Nav section={section} />}
      <main>
        {page ? <Guarded key={section} page={page} /> : <NotFound />}
      </main>
      <Arrival />
    </>
  );
}

function Guarded({ page: Page }: { page: ComponentType }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <Page />;
  return (
    <Empty title={t("crashed")}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("reload")}
      </button>
    </Empty>
  );
}
