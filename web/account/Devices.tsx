import { useState } from "preact/hooks";
import { api, useApi } from "../lib/api.ts";
import { formatDate } from "../lib/i18n.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Pending } from "../ui/states.tsx";
import { t } from "./messages.ts";

interface Device {
  id: string;
  label: string;
  added: number | null;
  current: boolean;
}

export function Devices() {
  const { data, error, reload } = useApi<{ devices: Device[] }>("/api/me/devices");
  const [asking, setAsking] = useState<Device | null>(null);

  async function signOut({ id, current }: Device) {
    await api(`/api/me/devices/${id}`, { method: "DELETE" });
    if (current) location.reload();
    else reload();
  }

  if (!data) return <Pending error={error} retry={reload} />;
  return (
    <>
      <ul class="devices">
        {data.devices.map((device) => (
          <li key={device.id}>
            <span>
              {nameOf(device)}
              <small class="muted">{detailOf(device)}</small>
            </span>
            <button type="button" class="button small" onClick={() => setAsking(device)}>
              {t("signOut")}
            </button>
          </li>
        ))}
      </ul>
      {asking && (
        <Confirm
          question={t("ask.signOut", { name: nameOf(asking) })}
          action={t("signOut")}
          onConfirm={() => signOut(asking)}
          onClose={() => setAsking(null)}
        >
          <p>{t(asking.current ? "then.signOutHere" : "then.signOut")}</p>
        </Confirm>
      )}
    </>
  );
}

function nameOf({ label }: Device): string {
  return label || t("someBrowser");
}

function detailOf({ current, added }: Device): string {
  if (current) return t("thisDevice");
  return added === null ? t("earlierDevice") : t("since", { date: formatDate(added) });
}
