import { useKeptFresh } from "../lib/api.ts";
import type { Listing } from "../lib/protocol.gen.ts";
import { useTitle } from "../lib/title.ts";
import { Cards } from "../ui/Card.tsx";
import { Listings } from "../ui/links.tsx";
import { Failure } from "../ui/states.tsx";
import { t } from "./messages.ts";
import { NewTableForm } from "./NewTableForm.tsx";
import { TableLink } from "./TableLink.tsx";
import { PastTables, useOwnTables, YourTables } from "./YourTables.tsx";

const REFRESH_EVERY = 10_000;

export function LobbyPage() {
  useTitle(t("game"));
  const own = useOwnTables();
  return (
    <div class="page lobby">
      <header class="welcome">
        <div class="fan" aria-hidden="true">
          <Cards cards={["As", "Ah", "2s", "3h"]} />
        </div>
        <h1>{t("game")}</h1>
        <p class="muted">
          {t("pitch")} <a href="/learn">{t("learn")}</a>
        </p>
      </header>
      <NewTableForm>
        <YourTables {...own} />
      </NewTableForm>
      <PastTables {...own} />
      <OpenTables />
    </div>
  );
}

function OpenTables() {
  const { data, error, reload } = useKeptFresh<{ tables: Listing[] }>("/api/tables", REFRESH_EVERY);
  return (
    <Listings title={t("openTables")}>
      <Failure error={error} retry={reload} />
      {data?.tables.length === 0 && <p class="muted">{t("noTables")}</p>}
      {data?.tables.map(({ id, settings, people, bots, started }) => (
        <TableLink key={id} id={id} settings={settings}>
          {t(started ? "underWay" : "occupancy", {
            people,
            bots,
            free: settings.seats - people - bots,
          })}
        </TableLink>
      ))}
    </Listings>
  );
}
