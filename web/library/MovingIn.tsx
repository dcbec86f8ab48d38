import { useState } from "preact/hooks";
import { download } from "../lib/download.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { useAttempts } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Failure } from "../ui/states.tsx";
import { type BrowserFile, browserFiles, forget, moveIn } from "./browser-files.ts";
import { t } from "./import-messages.ts";

/** Offers the files that this browser still holds to the library. */
export function MovingIn() {
  const { busy, error, attempt } = useAttempts();
  const [doomed, setDoomed] = useState<BrowserFile | null>(null);
  const files = browserFiles.value;
  if (!files.length || busy) return null;
  return (
    <section class="panel stack moving-in">
      <h2>{t("inBrowser", { count: files.length })}</h2>
      <p>{t("whyMove")} {t("privacy")}</p>
      <Failure error={error} />
      <button type="button" class="button primary" onClick={() => attempt(moveIn)}>
        {t("moveIn")}
      </button>
      <details>
        <summary>{t("whichFiles")}</summary>
        <ul>
          {files.map((file) => (
            <li key={file.id}>
              <span>{file.name}</span>
              <IconButton
                icon="download"
                label={t("save", { name: file.name })}
                onClick={() => download(file.name, file.bytes)}
              />
              <IconButton
                icon="close"
                label={t("remove", { name: file.name })}
                onClick={() => setDoomed(file)}
              />
            </li>
          ))}
        </ul>
      </details>
      {doomed && (
        <Confirm
          question={t("askForget", { name: doomed.name })}
          action={t("delete")}
          onConfirm={() => forget(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
