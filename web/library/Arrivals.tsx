/** News of the files that are being added, and of those that just were. */
import type { ComponentChildren } from "preact";
import type { Import } from "../hands/types.gen.ts";
import { explain, explainRefusal } from "../lib/errors.ts";
import { formatList, formatPercent } from "../lib/i18n.ts";
import { segments } from "../lib/router.ts";
import { usePolling } from "../lib/timing.ts";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "./import-messages.ts";
import { overview, refresh } from "./library.ts";
import { Counts } from "./Problems.tsx";
import { arrived, dismissArrivals, refusals, type Upload, waiting } from "./uploads.ts";

const POLL_MS = 1000;

export function Arrivals() {
  const [own, ...rest] = waiting.value;
  // Those that another tab began, or this one before a reload.
  const others = own ? [] : overview.value?.reading ?? [];
  usePolling(others.length > 0, overview.value, refresh, POLL_MS);
  const done = segments.value[1] === "files" ? [] : arrived.value;
  return (
    <>
      {own && <Progress {...own} more={rest.length} />}
      {others.map(({ id, about, progress }) => (
        <Progress
          key={id}
          {...about}
          progress={progress}
        />
      ))}
      {done.length + refusals.value.length > 0 && (
        <div class="panel arrivals" role="status">
          <ul tabIndex={0}>
            {refusals.value.map((refusal, index) => (
              <li key={index}>
                <b>{uploadName(refusal)}</b> <span class="loss">{explain(refusal.error)}</span>
              </li>
            ))}
            {done.map((each) => (
              <li key={each.id}>
                <a href={`/hands/files?open=${each.id}`}>{uploadName(each.about)}</a>
                <Outcome {...each}>
                  {each.taken_for.length > 0 && each.about.hero === null && (
                    <small class="muted">
                      {t("takenFor", { name: formatList(each.taken_for) })}
                    </small>
                  )}
                </Outcome>
              </li>
            ))}
          </ul>
          <IconButton icon="close" label={t("dismiss")} onClick={dismissArrivals} />
        </div>
      )}
    </>
  );
}

export function uploadName({ name, files }: Upload): string {
  return files > 1 ? t("andMoreFiles", { name, count: files - 1 }) : name;
}

export function Outcome({ children, ...summary }: Import & { children?: ComponentChildren }) {
  const { about, state, needs_hero } = summary;
  return (
    <span class="outcome">
      <Counts {...summary} />
      {needs_hero && <span class="badge high">{t("whoAreYou")}</span>}
      {about.failure && <small class="loss">{explainRefusal(about.failure)}</small>}
      {state === "interrupted" && <small class="loss">{t("interrupted")}</small>}
      {children}
    </span>
  );
}

function Progress({ more = 0, ...upload }: Upload & { more?: number }) {
  const { progress } = upload;
  const label = t(progress === undefined ? "sending" : "reading", { name: uploadName(upload) });
  return (
    <div class="panel work">
      <p role="status">{label} {more > 0 && <small class="muted">{t("toGo", { more })}</small>}</p>
      <span class="muted">{progress ? formatPercent(progress, 0) : ""}</span>
      <progress value={progress ?? 0} aria-label={label} />
    </div>
  );
}
