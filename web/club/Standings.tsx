/** A season: its table, its graph, and each player's results. */
import { MAX_CLUB_NAME } from "../lib/constants.gen.ts";
import { formatDate, formatNumber, formatSigned } from "../lib/i18n.ts";
import { gainOrLoss } from "../lib/numbers.ts";
import { usePlace } from "../lib/place.ts";
import { navigate, query } from "../lib/router.ts";
import { tableName } from "../lobby/settings.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Pending } from "../ui/states.tsx";
import { useClub, useResults } from "./club.ts";
import { t } from "./messages.ts";
import { NameButton } from "./NameButton.tsx";
import { SeasonGraph } from "./SeasonGraph.tsx";
import type { ScoredGame, SeasonRow, SeasonStandings } from "./types.gen.ts";
import { seasonName } from "./wording.ts";

export function Standings() {
  const { seasons, manages, send } = useClub();
  const asked = Number(query.value.get("season"));
  const number = seasons[asked - 1] ? asked : seasons.length;
  const naming = { label: t("seasonName"), most: MAX_CLUB_NAME };

  async function start(name: string) {
    await send({ type: "start_season", name });
    navigate(location.pathname, { replace: true });
  }

  return (
    <>
      {seasons.length === 1 ? <h2>{seasonName(seasons[0], 1)}</h2> : (
        <Select
          label={t("season")}
          value={number}
          options={seasons.map((each, index) => [index + 1, seasonName(each, index + 1)] as const)
            .reverse()}
          onChange={(chosen) => navigate(`${location.pathname}?season=${chosen}`)}
        />
      )}
      <OneSeason key={number} number={number} />
      <p class="muted">{t("pointsRule")}</p>
      {manages && (
        <div class="row">
          <NameButton
            {...naming}
            title={t("renameSeason")}
            submit={t("save")}
            value={seasons[number - 1].name}
            onName={(name) => send({ type: "rename_season", number, name })}
          />
          <NameButton
            {...naming}
            title={t("newSeason")}
            hint={t("then.newSeason")}
            submit={t("startSeason")}
            value=""
            onName={start}
          />
        </div>
      )}
    </>
  );
}

function OneSeason({ number }: { number: number }) {
  const { path, player: viewer } = useClub();
  const { data, error, reload } = useResults<SeasonStandings>(`seasons/${number}`);
  const [chosen, choose] = usePlace("player", "");
  if (!data) return <Pending error={error} retry={reload} />;
  const damage = data.damaged > 0 && (
    <p class="notice warning">{t("damagedGames", { count: data.damaged })}</p>
  );
  if (data.rows.length === 0) return damage || <p>{t("noResults")}</p>;
  const shown = data.rows.find(({ player }) => player === chosen);
  return (
    <>
      {damage}
      <div class="columns season">
        <table class="data club-table club-standings" aria-label={t("tab.standings")}>
          <thead>
            <tr>
              <th>#</th>
              <th>{t("player")}</th>
              <th class="number">{t("games")}</th>
              <th class="number">{t("points")}</th>
              <th class="number">{t("net")}</th>
            </tr>
          </thead>
          <tbody>
            {data.rows.map(({ rank, player, name, games, points, net }) => (
              <tr key={player} class={player === viewer ? "own" : undefined}>
                <td>{rank}</td>
                <th scope="row">
                  <button
                    type="button"
                    onClick={() =>
                      choose(player)}
                  >
                    {name}
                  </button>
                </th>
                <td class="number">{formatNumber(games)}</td>
                <td class="number">{formatNumber(points)}</td>
                <td class={`number ${gainOrLoss(net)}`}>{formatSigned(net)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <SeasonGraph {...data} />
      </div>
      <div class="row">
        {(["standings", "results"] as const).map((file) => (
          <a key={file} class="button" href={`${path}/seasons/${number}/${file}.csv`} download>
            <Icon name="download" /> {t(`csv.${file}`)}
          </a>
        ))}
      </div>
      {shown && <PlayerResults row={shown} games={data.games} onClose={() => choose("")} />}
    </>
  );
}

function PlayerResults(
  { row, games, onClose }: { row: SeasonRow; games: ScoredGame[]; onClose(): void },
) {
  const played = games.flatMap(({ game, scores }) =>
    scores.filter(({ player }) => player === row.player).map((score) => ({ game, score }))
  );
  const [cash, tournaments] = [row.cash_net, row.tournament_net].map((net) => formatSigned(net));
  return (
    <Dialog title={row.name} onClose={onClose}>
      <p class="muted">{t("summary", { wins: row.wins, cash, tournaments })}</p>
      <table class="data club-table">
        <thead>
          <tr>
            <th>{t("game")}</th>
            <th class="number">{t("place")}</th>
            <th class="number">{t("points")}</th>
            <th class="number">{t("net")}</th>
          </tr>
        </thead>
        <tbody>
          {played.reverse().map(({ game, score: { place, points, net } }) => (
            <tr key={game.id}>
              <th scope="row">
                <a href={game.path}>{tableName(game.settings)}</a>
                <small class="muted">{formatDate(game.began!)} · {t(`kind.${game.kind}`)}</small>
              </th>
              <td class="number">{formatNumber(place)}</td>
              <td class="number">{formatNumber(points)}</td>
              <td class={`number ${gainOrLoss(net)}`}>{formatSigned(net)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
