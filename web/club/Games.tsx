/** What is running and what is planned, the saved set-ups, and past games. */
import { useState } from "preact/hooks";
import { api } from "../lib/api.ts";
import { formatDate, formatMoment, formatSigned } from "../lib/i18n.ts";
import { navigate } from "../lib/router.ts";
import { gameDetails, tableName } from "../lobby/settings.ts";
import { NewTournamentLink } from "../tournament/NewTournament.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Caption, Listing, Listings } from "../ui/links.tsx";
import { Failure } from "../ui/states.tsx";
import { useClub, useResults } from "./club.ts";
import { t } from "./messages.ts";
import { SetupDialog, useSetupDraft } from "./SetupDialog.tsx";
import type { PastGames, ScoredGame, Setup } from "./types.gen.ts";

export function Games() {
  const { id, games, setups, manages } = useClub();
  const { draft, edit, setDraft } = useSetupDraft();
  const isPlanned = ({ game }: ScoredGame) => game.starts !== null && game.began === null;
  const link = (each: ScoredGame) => <GameLink key={each.game.id} {...each} />;
  const row = (setup: Setup) => (
    <SetupRow
      key={setup.id}
      setup={setup}
      onEdit={() => edit(setup)}
    />
  );
  const running = games.filter((each) => !isPlanned(each))
    .sort((a, b) => b.game.playing - a.game.playing);
  const planned = [
    ...games.filter(isPlanned).map((each) => [each.game.starts!, link(each)] as const),
    ...setups.filter(({ starts }) => starts !== null).map((each) =>
      [each.starts!, row(each)] as const
    ),
  ].sort(([a], [b]) => a - b);
  const saved = setups.filter(({ starts }) => starts === null);
  return (
    <>
      <Listings title={t("running")}>
        {running.length > 0 ? running.map(link) : <p class="muted">{t("nothingRunning")}</p>}
      </Listings>
      {planned.length > 0 && (
        <Listings title={t("planned")}>{planned.map(([, each]) => each)}</Listings>
      )}
      {manages && (
        <Listings title={t("setups")}>
          {saved.length > 0 ? saved.map(row) : <p class="muted">{t("noSetups")}</p>}
          <div class="row">
            <button type="button" class="button" onClick={() => edit()}>{t("newSetup")}</button>
            <NewTournamentLink club={id} />
          </div>
          {draft && <SetupDialog draft={draft} onChange={setDraft} />}
        </Listings>
      )}
      <Listings title={t("past")}>
        <Past offset={0} />
      </Listings>
    </>
  );
}

function GameLink({ game, scores: [best, second] }: ScoredGame) {
  const { settings, began, starts, is_over, playing } = game;
  const details = [
    began !== null ? formatDate(began) : starts !== null && formatMoment(starts),
    ...gameDetails(settings, game.path.startsWith("/tournaments/")),
    !is_over && playing > 0 && t("playing", { count: playing }),
    second && best.place < second.place &&
    t(is_over ? "best" : "ahead", { name: best.name, net: formatSigned(best.net) }),
  ];
  return <Listing href={game.path} title={tableName(settings)} details={details} />;
}

function SetupRow({ setup: { id, settings, starts }, onEdit }: { setup: Setup; onEdit(): void }) {
  const { path, manages } = useClub(), name = tableName(settings);
  const details = [
    starts !== null && formatMoment(starts),
    ...gameDetails(settings),
    t("seats", { count: settings.seats }),
  ];

  async function open() {
    const table = await api<{ id: string }>(`${path}/tables`, { body: { setup: id } });
    navigate(`/t/${table.id}`);
  }

  return (
    <div class="listing club-row" role="group" aria-label={name}>
      <Caption title={name} details={details} />
      {manages && (
        <div class="row">
          <IconButton icon="edit" label={t("edit")} onClick={onEdit} />
          <ActionButton primary action={open}>{t("open")}</ActionButton>
        </div>
      )}
    </div>
  );
}

/** One page of them, and on request the next. */
function Past({ offset }: { offset: number }) {
  const { data, error, reload } = useResults<PastGames>(`games?offset=${offset}`);
  const [more, setMore] = useState(false);
  if (!data) return <Failure error={error} retry={reload} />;
  return (
    <>
      {offset === 0 && data.games.length === 0 && <p class="muted">{t("noPast")}</p>}
      {data.games.map((each) => <GameLink key={each.game.id} {...each} />)}
      {data.next !== null && (more
        ? <Past offset={data.next} />
        : <button type="button" class="button" onClick={() => setMore(true)}>{t("older")}</button>)}
    </>
  );
}
