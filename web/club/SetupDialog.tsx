import { DEFAULT_SETTINGS, MAX_TABLE_NAME } from "../lib/constants.gen.ts";
import { usePlace } from "../lib/place.ts";
import type { Settings } from "../lib/protocol.gen.ts";
import { GameFields, SeatsField } from "../lobby/GameFields.tsx";
import { MoreOptions } from "../lobby/MoreOptions.tsx";
import { tableName } from "../lobby/settings.ts";
import { ConfirmedButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { MomentField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { useClub } from "./club.ts";
import { t } from "./messages.ts";
import type { Setup } from "./types.gen.ts";

interface Draft {
  id: string | null;
  /** It is kept for any evening, so giving it a time plans a copy. */
  isSaved: boolean;
  settings: Settings;
  starts: number | null;
}

/** The set-up that is being edited, which outlasts a reload. */
export function useSetupDraft() {
  const [{ draft }, keep] = usePlace<{ draft?: Draft }>("setup", {});
  const setDraft = (draft?: Draft) => keep({ draft });
  const edit = (setup?: Setup) =>
    setDraft({
      id: setup?.id ?? null,
      isSaved: setup?.starts === null,
      settings: setup?.settings ?? DEFAULT_SETTINGS,
      starts: setup?.starts ?? null,
    });
  return { draft, edit, setDraft };
}

export function SetupDialog({ draft, onChange }: { draft: Draft; onChange(draft?: Draft): void }) {
  const { send } = useClub(), { id, isSaved, settings, starts } = draft;
  const plansCopy = isSaved && starts !== null;
  const editing = { settings, onChange: (settings: Settings) => onChange({ ...draft, settings }) };
  const close = () => onChange(undefined);

  async function save() {
    await send({ type: "save_setup", id: plansCopy ? null : id, settings, starts });
    close();
  }

  return (
    <Dialog title={t(id ? "editSetup" : "newSetup")} onClose={close}>
      <Form submit={t(plansCopy ? "plan" : "save")} onSubmit={save}>
        <TextField
          label={t("name")}
          most={MAX_TABLE_NAME}
          value={settings.name}
          onChange={(name) => editing.onChange({ ...settings, name })}
        />
        <GameFields {...editing}>
          <SeatsField {...editing} />
        </GameFields>
        <MomentField
          label={t("starts")}
          hint={t(isSaved ? "planHint" : "startsHint")}
          value={starts}
          onChange={(starts) => onChange({ ...draft, starts })}
        />
        <MoreOptions {...editing} forSetup />
      </Form>
      {id && (
        <ConfirmedButton
          label={t("delete")}
          question={t("ask.delete", { name: tableName(settings) })}
          consequence={t("then.delete")}
          action={() => send({ type: "delete_setup", id }).then(close)}
        />
      )}
    </Dialog>
  );
}
