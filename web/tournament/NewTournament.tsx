import { api } from "../lib/api.ts";
import { DEFAULT_TOURNAMENT } from "../lib/constants.gen.ts";
import { usePlace } from "../lib/place.ts";
import { prefs } from "../lib/prefs.ts";
import type { NewTournament } from "../lib/protocol.gen.ts";
import { navigate, query } from "../lib/router.ts";
import { NameField } from "../lobby/NameField.tsx";
import { Toggle } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { Page } from "../ui/Page.tsx";
import { t } from "./messages.ts";
import { SettingsFields } from "./SettingsFields.tsx";

export function NewTournamentLink({ club }: { club?: string }) {
  const href = club ? `/tournaments?club=${club}` : "/tournaments";
  return <a class="button" href={href}>{t("newTournament")}</a>;
}

export function NewTournament() {
  const [settings, setSettings] = usePlace("settings", DEFAULT_TOURNAMENT);
  const [plays, setPlays] = usePlace("plays", true);

  async function create() {
    const body: NewTournament = {
      settings,
      name: plays ? prefs.name.value : null,
      club: query.value.get("club"),
    };
    const { id } = await api<{ id: string }>("/api/tournaments", { body });
    navigate(`/tournaments/${id}`, { replace: true });
  }

  return (
    <div class="tournament-form">
      <Page title={t("newTournament")} lead={t("pitch")}>
        <div class="panel">
          <Form submit={t("create")} onSubmit={create}>
            <SettingsFields settings={settings} onChange={setSettings} />
            <Toggle label={t("hostPlays")} value={plays} onChange={setPlays} />
            {plays && <NameField required />}
          </Form>
        </div>
      </Page>
    </div>
  );
}
