import type { ComponentChildren } from "preact";
import { NewClubLink } from "../club/OwnClubs.tsx";
import { api } from "../lib/api.ts";
import { DEFAULT_SETTINGS } from "../lib/constants.gen.ts";
import { usePlace } from "../lib/place.ts";
import { prefs } from "../lib/prefs.ts";
import type { BotLevel, NewTable, Settings } from "../lib/protocol.gen.ts";
import { navigate } from "../lib/router.ts";
import { lastChosen } from "../lib/stored.ts";
import { NewTournamentLink } from "../tournament/NewTournament.tsx";
import { useAttempts } from "../ui/Form.tsx";
import { Failure } from "../ui/states.tsx";
import { GameFields, LevelField, SeatsField } from "./GameFields.tsx";
import { t } from "./messages.ts";
import { MoreOptions } from "./MoreOptions.tsx";
import { NameField } from "./NameField.tsx";

const lastGame = lastChosen<Partial<Settings>>("game", {});
const level = lastChosen<BotLevel>("level", "medium");

/**
 * One set of choices, for a table of bots or for one of friends. The children stand below the
 * buttons, so that no list can push those off the first screen.
 */
export function NewTableForm({ children }: { children: ComponentChildren }) {
  const [settings, setSettings] = usePlace("settings", { ...DEFAULT_SETTINGS, ...lastGame.value });
  const { busy, error, attempt, dismiss } = useAttempts();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // Enter presses the hidden button. Whoever names a table or sets its rules expects friends.
    const preparing = settings.name || document.activeElement?.closest("details");
    const pressed = event.submitter?.getAttribute("value") ?? (preparing ? "friends" : "bots");
    const practice = pressed === "bots";
    attempt(() => open({ ...settings, practice }));
  }

  return (
    <form class="new-table" aria-busy={busy} onInput={dismiss} onSubmit={submit}>
      <div class="start stack">
        <button type="submit" hidden />
        <button type="submit" class="button primary large" value="bots">
          {t("playNow")} <small>{t("againstBots")}</small>
        </button>
        <button type="submit" class="button large" value="friends">
          {t("createTable")} <small>{t("forFriends")}</small>
        </button>
        <Failure error={error} />
      </div>
      <div class="organise">
        <NewTournamentLink />
        <NewClubLink />
      </div>
      {children}
      <div class="choices panel stack">
        <GameFields settings={settings} onChange={setSettings}>
          <SeatsField settings={settings} onChange={setSettings} />
        </GameFields>
        <LevelField value={level.value} onChange={(chosen) => level.value = chosen} />
        <NameField />
        <MoreOptions settings={settings} onChange={setSettings} />
      </div>
    </form>
  );
}

async function open(settings: Settings): Promise<void> {
  const { hole_cards, structure, blinds, seats, practice } = settings;
  const name = prefs.name.value.trim();
  // Friends need to know who is who, so a host without a name gives one on sitting down.
  const body: NewTable = practice
    ? { settings, name: name || t("defaultName"), bots: Array(seats - 1).fill(level.value) }
    : { settings, name: name || null };
  const { id } = await api<{ id: string }>("/api/tables", { body });
  lastGame.value = { hole_cards, structure, blinds, seats };
  navigate(`/t/${id}`);
}
