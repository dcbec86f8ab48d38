/** Counting two names as one player. */
import { useState } from "preact/hooks";
import { useApi } from "../lib/api.ts";
import { formatList } from "../lib/i18n.ts";
import { useSettled } from "../lib/timing.ts";
import { change, YOU } from "../library/filter.ts";
import { fullName } from "../library/labels.ts";
import { alter, overview } from "../library/library.ts";
import { Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { useAttempts } from "../ui/Form.tsx";
import { Failure } from "../ui/states.tsx";
import { t } from "./messages.ts";

export function MergeButton({ name }: { name: string }) {
  return (
    <Opener label={t("merge")} look="small">
      {(close) => (
        <Dialog title={t("whoIs", { name: fullName(name) })} onClose={close}>
          <Merger name={name} onDone={close} />
        </Dialog>
      )}
    </Opener>
  );
}

function Merger({ name, onDone }: { name: string; onDone(): void }) {
  const [typed, setTyped] = useState("");
  const search = encodeURIComponent(useSettled(typed));
  const found = useApi<{ names: string[] }>(`/api/library/names?search=${search}`);
  const { error, attempt } = useAttempts();
  const merge = (into: string) =>
    attempt(async () => {
      await alter("merges", "POST", { name, into });
      onDone();
      change({ player: into === YOU ? undefined : into });
    });
  return (
    <>
      <p class="muted">{t("mergeMeans")}</p>
      <button type="button" class="button" onClick={() => merge(YOU)}>{t("isMe")}</button>
      <Field label={t("isOther")}>
        <input
          type="search"
          placeholder={t("findPlayer")}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Failure error={error ?? found.error} />
      <div class="row merge-choices">
        {found.data?.names.filter((other) => other !== name).map((other) => (
          <button
            key={other}
            type="button"
            class="button small"
            onClick={() => merge(other)}
          >
            {fullName(other)}
          </button>
        ))}
      </div>
    </>
  );
}

export function Merges() {
  const { your_names, merges } = overview.value!;
  const { error, attempt } = useAttempts();
  return (
    <section class="panel stack merges">
      <h2>{t("names")}</h2>
      {your_names.length > 0 && (
        <p>{t("yourNames", { names: formatList(your_names.map(fullName)) })}</p>
      )}
      {Object.entries(merges).map(([name, into]) => (
        <div key={name} class="row spread">
          <span>{fullName(name)} → {fullName(into)}</span>
          <button
            type="button"
            class="button small"
            onClick={() => attempt(() => alter("merges", "POST", { name, into: null }))}
          >
            {t("part")}
          </button>
        </div>
      ))}
      <Failure error={error} />
      <small class="muted">{t("howToMerge")}</small>
    </section>
  );
}
