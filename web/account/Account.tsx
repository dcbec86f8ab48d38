/** How a player comes back: their recovery code, and the devices that are signed in as them. */
import { useState } from "preact/hooks";
import { api, useApi } from "../lib/api.ts";
import { formatDate } from "../lib/i18n.ts";
import { ConfirmedButton, Opener } from "../ui/buttons.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, VERBATIM } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { Pending } from "../ui/states.tsx";
import { Devices } from "./Devices.tsx";
import { t } from "./messages.ts";

export function useRecovery() {
  return useApi<{ created: number | null }>("/api/recovery");
}

export function AccountButton() {
  return <Opener label={t("account")}>{(close) => <Account onClose={close} />}</Opener>;
}

function Account({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("account")} onClose={onClose}>
      {/* Or the box below would take the focus, and a phone's keyboard would hide the rest. */}
      <div class="stack own-code" tabIndex={-1} autofocus>
        <RecoveryCode />
      </div>
      <h3>{t("playedBefore")}</h3>
      <SignIn />
      <h3>{t("devices")}</h3>
      <Devices />
    </Dialog>
  );
}

export function RecoveryCode() {
  const { data, error, reload } = useRecovery();
  const [code, setCode] = useState("");

  const make = async () =>
    setCode((await api<{ code: string }>("/api/recovery", { method: "POST" })).code);

  if (code) {
    return (
      <div class="stack recovery-code">
        <CopyField label={t("code")} text={code} />
        <p class="notice warning" role="status">{t("keepIt")}</p>
      </div>
    );
  }
  if (!data) return <Pending error={error} retry={reload} />;
  if (data.created === null) {
    return (
      <Form submit={t("make")} onSubmit={make}>
        <p class="muted">{t("why")}</p>
      </Form>
    );
  }
  return (
    <>
      <p class="muted">{t("madeOn", { date: formatDate(data.created) })}</p>
      <ConfirmedButton
        label={t("replace")}
        question={t("ask.replace")}
        consequence={t("then.replace")}
        action={make}
      />
    </>
  );
}

export function SignIn() {
  const [code, setCode] = useState("");

  async function signIn() {
    await api("/api/recovery/accept", { body: { code } });
    location.reload();
  }

  return (
    <Form submit={t("signIn")} onSubmit={signIn}>
      <Field label={t("enterCode")} hint={t("inPlaceOf")}>
        <input
          required
          maxLength={100}
          {...VERBATIM}
          autocapitalize="characters"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </Field>
    </Form>
  );
}
