/** What the host can do: set it up and start it, and then pause it, hurry it or end it. */
import type { ClubView } from "../club/types.gen.ts";
import { useApi } from "../lib/api.ts";
import { MAX_ENTRANTS } from "../lib/constants.gen.ts";
import type { BotLevel } from "../lib/protocol.gen.ts";
import { LevelField } from "../lobby/GameFields.tsx";
import { t as seatText } from "../play/sheets/messages.ts";
import { ActionButton, ConfirmedButton, Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NumberField } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { Editor } from "./Editor.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { SettingsFields } from "./SettingsFields.tsx";
import { formatLength } from "./wording.ts";

export function Hosting() {
  const { lobby, send } = useLobby();
  const ending = lobby.began === null ? "callOff" : "end";
  return (
    <section class="panel stack">
      <h2>{t("hosting")}</h2>
      {lobby.began === null && lobby.entrants < 2 && <p class="muted">{t("needsTwo")}</p>}
      <div class={lobby.began === null ? "columns" : "columns long-labels"}>
        {lobby.began === null ? <Preparing /> : <Running />}
        <ConfirmedButton
          label={t(ending)}
          question={t(`ask.${ending}`)}
          consequence={t(`then.${ending}`)}
          action={() => send({ type: "close" })}
        />
      </div>
    </section>
  );
}

function Preparing() {
  const { lobby: { settings, entrants, bots }, send } = useLobby();
  return (
    <>
      {entrants >= 2 && <Start />}
      <Editor
        name="bots"
        initial={{ count: bots, level: "medium" as BotLevel }}
        onSave={(wanted) => send({ type: "set_bots", ...wanted })}
        fields={(draft, change) => (
          <>
            <NumberField
              label={t("botCount")}
              min={0}
              max={MAX_ENTRANTS - entrants + bots}
              value={draft.count}
              onChange={(count) => change({ ...draft, count })}
            />
            <LevelField value={draft.level} onChange={(level) => change({ ...draft, level })} />
          </>
        )}
      />
      <Editor
        name="settings"
        initial={settings}
        onSave={(changed) => send({ type: "configure", settings: changed })}
        fields={(draft, change) => <SettingsFields settings={draft} onChange={change} />}
      />
    </>
  );
}

/** It asks first, since a start cannot be taken back and may shut out whoever is still to come. */
function Start() {
  const { lobby: { settings, entrants }, send } = useLobby();
  const late = settings.late_entry_minutes;
  return (
    <Opener label={t("start")} look="primary">
      {(close) => (
        <Dialog title={t("ask.start", { count: entrants })} onClose={close}>
          <Form submit={t("start")} onSubmit={() => send({ type: "start" })}>
            <p>{late ? t("then.startLate", { length: formatLength(late) }) : t("then.start")}</p>
          </Form>
        </Dialog>
      )}
    </Opener>
  );
}

function Running() {
  const { lobby: { level, on_break }, send } = useLobby();
  const skip = on_break ? "skipBreak" : "nextLevel";
  return (
    <>
      <PauseButton />
      <ConfirmedButton
        key={`${level} ${on_break}`}
        label={t(skip)}
        question={t(`ask.${skip}`)}
        consequence={t("then.skip")}
        action={() => send({ type: "skip_ahead", level, on_break })}
      />
    </>
  );
}

export function PauseButton() {
  const { lobby, send } = useLobby();
  const type = lobby.phase === "paused" ? "resume" : "pause";
  return (
    <ActionButton key={type} primary={type === "resume"} action={() => send({ type })}>
      {t(type)}
    </ActionButton>
  );
}

/** For a manager of its club, whose host has gone. */
export function TakeOver() {
  const { lobby: { club }, send } = useLobby();
  const { data } = useApi<ClubView>(club && `/api/clubs/${club}`);
  if (data?.role !== "owner" && data?.role !== "manager") return null;
  return (
    <ActionButton action={() => send({ type: "take_over" })}>{seatText("takeOver")}</ActionButton>
  );
}
