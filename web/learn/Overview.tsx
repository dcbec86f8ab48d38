import { DRILLS, LESSONS } from "../lib/constants.gen.ts";
import { t as strategyText } from "../strategy/messages.ts";
import { Icon } from "../ui/Icon.tsx";
import { Caption } from "../ui/links.tsx";
import { Page } from "../ui/Page.tsx";
import { t } from "./messages.ts";
import { isFinished, recordOf } from "./progress.ts";

const REFERENCE = ["rules", "glossary", "starting-hands"] as const;

export function Overview() {
  return (
    <Page title={t("title")} lead={t("lead")} actions={<Resume />}>
      <h2 class="learn-heading">
        {t("lessons")}
        <small class="muted">
          {t("finished", { count: LESSONS.filter(isFinished).length, total: LESSONS.length })}
        </small>
      </h2>
      <div class="learn-tiles">
        {LESSONS.map((name, index) => (
          <a
            key={name}
            class="listing"
            href={`/learn/lessons/${name}`}
            data-done={isFinished(name)}
          >
            <span class="learn-number">
              {isFinished(name) ? <Icon name="check" /> : index + 1}
              {isFinished(name) && <span class="visually-hidden">{t("done")}</span>}
            </span>
            <Caption title={t(`lesson.${name}`)} details={[t(`lesson.${name}.about`)]} />
          </a>
        ))}
      </div>
      <h2 class="learn-heading">{t("drills")}</h2>
      <div class="learn-tiles">
        {DRILLS.map((name) => (
          <a key={name} class="listing" href={`/learn/drills/${name}`}>
            <Caption title={t(`drill.${name}`)} details={[recordOf(name)]} />
          </a>
        ))}
        <a class="listing" href="/strategy/drill">
          <Caption title={strategyText("title.drill")} details={[strategyText("drillInShort")]} />
        </a>
      </div>
      <h2 class="learn-heading">{t("reference")}</h2>
      <div class="learn-tiles">
        {REFERENCE.map((name) => (
          <a key={name} class="listing" href={`/learn/${name}`}>
            <Caption title={t(name)} details={[t(`${name}.about`)]} />
          </a>
        ))}
      </div>
    </Page>
  );
}

function Resume() {
  const next = LESSONS.find((name) => !isFinished(name));
  if (!next) return <a class="button primary large" href="/">{t("play")}</a>;
  return (
    <a class="button primary large" href={`/learn/lessons/${next}`}>
      {next === LESSONS[0] ? t("start") : t("resume", { number: LESSONS.indexOf(next) + 1 })}
    </a>
  );
}
