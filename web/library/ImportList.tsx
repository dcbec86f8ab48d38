import { useState } from "preact/hooks";
import type { FileLine, Import, ImportLines, Imports } from "../hands/types.gen.ts";
import { formatTime } from "../hands/wording.ts";
import { api, useApi } from "../lib/api.ts";
import { usePlace } from "../lib/place.ts";
import { query } from "../lib/router.ts";
import { ConfirmedButton } from "../ui/buttons.tsx";
import { Select } from "../ui/fields.tsx";
import { useAttempts } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Pager } from "../ui/Pager.tsx";
import { Failure, Loading, Pending } from "../ui/states.tsx";
import { Outcome, uploadName } from "./Arrivals.tsx";
import { t } from "./import-messages.ts";
import { alter, overview } from "./library.ts";
import { Counts, Problems } from "./Problems.tsx";
import { dismissArrivals, enqueue } from "./uploads.ts";

/** Every import, with what became of each of its files. */
export function ImportList() {
  const { edition, imported, quota, imports: count } = overview.value!;
  const [offset, setOffset] = usePlace("offset", 0);
  const from = offset < count ? offset : 0;
  const path = `/api/library/imports?offset=${from}&edition=${edition}.${count}`;
  const { data, error, reload } = useApi<Imports>(path);
  if (!data) return <Pending error={error} retry={reload} />;
  return (
    <>
      <section class="panel files">
        <header>
          <small class="muted">{t("used", { imported, quota })}</small>
          {count > 1 && <Delete id="all" label={t("deleteAll")} question={t("askDeleteAll")} />}
        </header>
        <ul>{data.imports.map((each) => <ImportRow key={each.id} {...each} />)}</ul>
      </section>
      <Pager from={from} total={data.total} onChange={setOffset} />
    </>
  );
}

function ImportRow(summary: Import) {
  const { id, about, removed, state } = summary, name = uploadName(about);
  const asksHero = summary.needs_hero && about.has_source;
  const [open, setOpen] = usePlace(id, asksHero || query.value.get("open") === id);
  const { error, attempt } = useAttempts();
  const setRemoved = (removed: boolean) =>
    attempt(() => alter(`imports/${id}`, "PATCH", { removed }).then(dismissArrivals));
  return (
    <li aria-label={name}>
      {removed
        ? (
          <div class="row removed">
            <p class="muted">
              <s>{name}</s> <small>{t("isRemoved")}</small>
            </p>
            <button type="button" class="button small" onClick={() => setRemoved(false)}>
              {t("undo")}
            </button>
            <Delete id={id} label={t("deleteNow")} question={t("askDelete", { name })} />
          </div>
        )
        : (
          <>
            <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
              <summary>
                <b>{name}</b>
                <Outcome {...summary}>
                  <small class="muted">{formatTime(about.time * 1000)}</small>
                </Outcome>
              </summary>
              {open && state !== "reading" && <Lines {...summary} />}
            </details>
            <IconButton
              icon="close"
              label={t("remove", { name })}
              onClick={() => setRemoved(true)}
            />
          </>
        )}
      <Failure error={error} />
    </li>
  );
}

function Lines(summary: Import) {
  const [offset, setOffset] = useState(0);
  const path = `/api/library/imports/${summary.id}?offset=${offset}`;
  const { data, error, reload } = useApi<ImportLines>(`${path}&edition=${overview.value!.edition}`);
  if (!data) return <Pending error={error} retry={reload} />;
  return (
    <div class="lines">
      {data.lines.map((line, index) => (
        <div key={offset + index}>
          {(data.total > 1 || line.file !== summary.about.name) && (
            <p class="outcome">
              <span>{line.file}</span> <Counts {...line} />
            </p>
          )}
          {line.players.length > 0 && <HeroChoice summary={summary} line={line} />}
          <Problems troubles={line.troubles} />
        </div>
      ))}
      <Pager from={offset} total={data.total} onChange={setOffset} />
      {summary.new + summary.known > 0 && (
        <a href={`/hands?source=${summary.id}`}>{t("itsHands")}</a>
      )}
    </div>
  );
}

function HeroChoice({ summary: { id, about }, line }: { summary: Import; line: FileLine }) {
  const [busy, setBusy] = useState(false);
  const found = line.hero === null ? t("heroUnknown") : t("takenFor", { name: line.hero });
  if (!about.has_source || line.file !== about.name) {
    return <p class="problem">{found} {line.hero === null && t("addAlone")}</p>;
  }

  if (busy) return <Loading />;

  function choose(hero: string | null) {
    const path = `/api/library/imports/${id}/hero`;
    const begin = async () => (await api<{ id: string }>(path, { body: { hero } })).id;
    setBusy(true);
    enqueue(about, begin).then(() => setBusy(false));
  }

  return (
    <>
      {about.hero === null && <p class="problem">{found}</p>}
      <Select<string | null>
        label={t("hero")}
        value={about.hero}
        options={[[null, t("workItOut")], ...line.players.map((name) => [name, name] as const)]}
        onChange={choose}
      />
    </>
  );
}

function Delete({ id, label, question }: { id: string; label: string; question: string }) {
  return (
    <ConfirmedButton
      label={label}
      look="small danger"
      question={question}
      consequence={t("forGood")}
      answer={t("delete")}
      action={() => alter(`imports/${id}`, "DELETE").then(dismissArrivals)}
    />
  );
}
