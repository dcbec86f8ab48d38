import { Prose } from "../coach/Prose.tsx";
import { locale } from "../lib/i18n.ts";
import { usePlace } from "../lib/place.ts";
import { Definitions } from "../ui/Definitions.tsx";
import { Page } from "../ui/Page.tsx";
import { glossary } from "./glossary-messages.ts";
import { HandRanks } from "./HandRanks.tsx";
import { t } from "./messages.ts";
import { rulesText } from "./rules-messages.ts";

const SECTIONS = ["aim", "order", "low", "betting", "allIn", "showdown", "house"] as const;

export function Rules() {
  const [aim, ...rest] = SECTIONS.map((section) => (
    <section key={section} class="panel">
      <h2>{rulesText(section)}</h2>
      <ul>
        {rulesText(`${section}.text`).split("\n").map((rule) => (
          <li key={rule}>
            <Prose text={rule} />
          </li>
        ))}
      </ul>
    </section>
  ));
  return (
    <Page title={t("rules")} lead={t("rules.about")}>
      <div class="learn-rules">
        {aim}
        <section class="panel">
          <h2>{t("highRanks")}</h2>
          <HandRanks />
        </section>
        {rest}
      </div>
    </Page>
  );
}

export function Glossary() {
  const [wanted, setWanted] = usePlace("search", "");
  const entries = glossary()
    .filter((entry) => entry.join(" ").toLowerCase().includes(wanted.trim().toLowerCase()))
    .sort(([a], [b]) => a.localeCompare(b, locale.value));
  return (
    <Page title={t("glossary")} lead={t("glossary.about")}>
      <input
        type="search"
        aria-label={t("search")}
        placeholder={t("search")}
        value={wanted}
        onInput={(event) => setWanted(event.currentTarget.value)}
      />
      {!entries.length && <p class="muted" role="status">{t("nothingFound")}</p>}
      <Definitions entries={entries} />
    </Page>
  );
}
