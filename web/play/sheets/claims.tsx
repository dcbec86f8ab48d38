/** Asking for one's seat from a new browser, and the host's answer. */
import { useEffect } from "preact/hooks";
import { markOf } from "../../account/mark.ts";
import type { Occupant, SeatClaim } from "../../lib/protocol.gen.ts";
import { ActionButton } from "../../ui/buttons.tsx";
import { useAttempts } from "../../ui/Form.tsx";
import { Failure } from "../../ui/states.tsx";
import { type Room, useRoom } from "../room.ts";
import { t } from "./messages.ts";

/** The people whose seats could be asked for. */
export function absentPeople({ table }: Room): Occupant[] {
  const host = table.away_host ?? table.host;
  return table.chairs.filter((chair) => chair !== null)
    .filter(({ player, connected, leaving }) => !connected && !leaving && player !== host);
}

export function Reclaim() {
  const room = useRoom();
  const { table, you, me, send, open } = room;
  const asked = table.claims.find(({ player }) => player === you.player);
  useEffect(() => {
    if (me) open(null);
  }, [me !== null]);
  if (asked) {
    return (
      <p role="status">{t(asked.granted ? "granted" : "asked", { mark: markOf(you.player) })}</p>
    );
  }
  return (
    <>
      <p class="muted">{t("reclaimHow")}</p>
      {absentPeople(room).map(({ player: owner, name }) => (
        <ActionButton
          key={owner}
          action={() => send({ type: "claim_seat", owner })}
        >
          {t("iAm", { name })}
        </ActionButton>
      ))}
    </>
  );
}

export function Claims() {
  return <>{useRoom().table.claims.map((claim) => <Claim key={claim.player} {...claim} />)}</>;
}

function Claim({ player, owner, granted }: SeatClaim) {
  const { table, send } = useRoom();
  const { error, attempt } = useAttempts();
  const name = table.chairs.find((chair) => chair?.player === owner)?.name ?? "";
  const button = (grant: boolean) => (
    <button
      type="button"
      class="button small"
      onClick={() => attempt(() => send({ type: "answer_claim", player, owner, grant }))}
    >
      {t(grant ? "giveSeat" : "refuseSeat")}
    </button>
  );
  return (
    <div class="stack">
      <p>{granted ? t("granted") : t("claim", { name, mark: markOf(player) })}</p>
      <div class="row">{button(false)}{!granted && button(true)}</div>
      <Failure error={error} />
    </div>
  );
}
