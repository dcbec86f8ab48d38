import { useState } from "preact/hooks";
import { api } from "../lib/api.ts";
import { download } from "../lib/download.ts";
import { explainRefusal } from "../lib/errors.ts";
import { lastChosen } from "../lib/stored.ts";
import { routeOf } from "../library/filter.ts";
import { Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { t } from "./messages.ts";
import type { Export } from "./types.gen.ts";

const FORMATS = [["pokerstars", "PokerStars"], ["phh", "PHH"], ["ohh", "OHH"]] as const;

const format = lastChosen<typeof FORMATS[number][0]>("hands.format", "pokerstars");

export function ExportButton({ count }: { count: number }) {
  return (
    <Opener label={t("export")} icon="download">
      {(close) => (
        <Dialog title={t("exportTitle", { count })} onClose={close}>
          <Exporter />
        </Dialog>
      )}
    </Opener>
  );
}

function Exporter() {
  const [done, setDone] = useState<Export | null>(null);

  async function write() {
    setDone(null);
    const written = await api<Export>(routeOf("export", { format: format.value }));
    if (written.hands) download(written.name, written.text);
    setDone(written);
  }

  return (
    <Form submit={t("download")} onSubmit={write}>
      <Segmented
        label={t("format")}
        value={format.value}
        options={FORMATS}
        onChange={(chosen) => format.value = chosen}
      />
      <p class="muted">{t(`format.${format.value}`)} {t("onlySeen")}</p>
      {done && <Outcome {...done} />}
    </Form>
  );
}

function Outcome({ hands, left_out }: Export) {
  const codes = [...new Set(left_out.map((hand) => hand.code))];
  return (
    <div class={`notice ${left_out.length ? "warning" : "good"} exported`} role="status">
      {hands > 0 && <p>{t("exported", { count: hands })}</p>}
      {left_out.length > 0 && (
        <details class="problem">
          <summary>{t("leftOut", { count: left_out.length })}</summary>
          <ul tabIndex={0}>
            {codes.map((code) => (
              <li key={code}>
                <small>{explainRefusal({ code })}</small>
                {left_out.filter((hand) => hand.code === code).map(({ id }) => `#${id} `)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
