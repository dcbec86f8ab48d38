import { useState } from "preact/hooks";
import { useApi } from "../../lib/api.ts";
import { SharedLink } from "../../ui/SharedLink.tsx";
import { Pending } from "../../ui/states.tsx";
import { useRoom } from "../room.ts";
import { t } from "./messages.ts";

function useInvitation() {
  const path = `/api/tables/${useRoom().table.id}`;
  return { ...useApi<{ url: string; local_only: boolean }>(path), qr: `${path}/qr.svg` };
}

export function Invite() {
  const { data, qr, error, reload } = useInvitation();
  const { club, settings } = useRoom().table;
  const how = club ? "inviteToClub" : settings.approve_seats ? "inviteToAsk" : "inviteHow";
  if (!data) return <Pending error={error} retry={reload} />;
  return (
    <>
      <p class="muted">{t(how)}</p>
      <SharedLink url={data.url} qr={qr} localOnly={data.local_only} />
    </>
  );
}

export function Transfer() {
  const [stay, setStay] = useState<boolean | null>(null);
  if (stay !== null) return <TransferLink stay={stay} />;
  return (
    <>
      <p>{t("askStay")}</p>
      <button type="button" class="button" onClick={() => setStay(true)}>{t("stayHere")}</button>
      <button type="button" class="button" onClick={() => setStay(false)}>
        {t("signOutHere")}
      </button>
    </>
  );
}

function TransferLink({ stay }: { stay: boolean }) {
  const localOnly = useInvitation().data?.local_only;
  const { data, error, reload } = useApi<{ url: string; qr: string; seconds: number }>(
    "/api/transfers",
    { path: location.pathname, stay },
  );
  if (!data) return <Pending error={error} retry={reload} />;
  return (
    <>
      <p class="muted">{t("transferHow", { minutes: data.seconds / 60 })}</p>
      <SharedLink url={data.url} qr={data.qr} localOnly={localOnly} />
      <p class="notice warning">{t("transferWarning")}</p>
    </>
  );
}
