import { useState } from "preact/hooks";
import { useKeptFresh } from "../lib/api.ts";
import { formatNumber } from "../lib/i18n.ts";
import type { Ranked } from "../lib/protocol.gen.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Failure } from "../ui/states.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";

const REFRESH_EVERY = 10_000;

/** The socket brings the leaders. The whole of a large field is fetched on request. */
export function Ranks() {
  const { lobby, path } = useLobby();
  const [all, setAll] = useState(false);
  const { data, error, reload } = useKeptFresh<Ranked[]>(
    all ? `${path}/ranks` : null,
    REFRESH_EVERY,
  );
  const ranks = data ?? lobby.ranks;
  return (
    <section class="panel stack">
      <h2>{t(lobby.began === null ? "entrants" : "ranks")}</h2>
      {ranks.length > 0 ? <RankTable ranks={ranks} /> : <p class="muted">{t("noEntrants")}</p>}
      <Failure error={error} retry={reload} />
      {!all && lobby.entrants > ranks.length && (
        <button
          type="button"
          class="button"
          onClick={() => setAll(true)}
        >
          {t("showAll", { count: lobby.entrants })}
        </button>
      )}
      {lobby.phase === "finished" && lobby.began !== null && (
        <a class="button" href={`${path}/ranks.csv`} download>
          <Icon name="download" /> {t("csv")}
        </a>
      )}
    </section>
  );
}

export function RankTable({ ranks }: { ranks: Ranked[] }) {
  const { lobby, you, isHost } = useLobby();
  const started = lobby.began !== null, removes = isHost && lobby.phase === "registering";
  const hasPrizes = ranks.some(({ prize }) => prize);
  return (
    <table class="data ranks">
      {started && (
        <thead>
          <tr>
            <th>{t("place")}</th>
            <th>{t("player")}</th>
            <th class="number">{t("chips")}</th>
            {hasPrizes && <th class="number">{t("prize")}</th>}
          </tr>
        </thead>
      )}
      <tbody>
        {ranks.map((rank) => {
          const { player, place, name, bot, entries, stack, prize, table } = rank;
          return (
            <tr
              key={player}
              class={stack ? undefined : "muted"}
              aria-current={player === you.player || undefined}
            >
              {started && <td>{place}</td>}
              <th scope="row">
                {table
                  ? (
                    <a href={`/t/${table}?watch`}>
                      <bdi>{name}</bdi>
                    </a>
                  )
                  : <bdi>{name}</bdi>} {bot && <span class="badge muted">{t("bot")}</span>}
                {entries > 1 && <span class="badge muted">{t("entries", { count: entries })}</span>}
              </th>
              {started && <td class="number">{stack ? formatNumber(stack) : "–"}</td>}
              {hasPrizes && <td class="number">{prize ? formatNumber(prize) : "–"}</td>}
              {removes && <td class="number">{player !== you.player && <Remove {...rank} />}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Remove({ player, name }: Ranked) {
  const { send } = useLobby();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="close" label={t("removeName", { name })} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={t("ask.remove", { name })}
          action={t("remove")}
          onConfirm={() => send({ type: "remove", player })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
