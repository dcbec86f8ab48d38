import { useLayoutEffect } from "preact/hooks";
import { explainRefusal, type Refusal } from "../lib/errors.ts";
import { navigate, query, segments } from "../lib/router.ts";
import { useTitle } from "../lib/title.ts";
import { t as shellText } from "../shell/messages.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { Definitions } from "../ui/Definitions.tsx";
import { Tabs } from "../ui/links.tsx";
import { Page } from "../ui/Page.tsx";
import { Empty } from "../ui/states.tsx";
import { Charts } from "./Charts.tsx";
import { Drill } from "./Drill.tsx";
import { addressOf, faultIn, plainTable, spotIn, tableIn } from "./links.ts";
import { t } from "./messages.ts";
import { SpotView } from "./SpotView.tsx";

const TABS = { spots: "", opening: "/opening", shoves: "/shoves", drill: "/drill" } as const;

const SHORT_NAMES = ["UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB", "bb"] as const;

type Tab = keyof typeof TABS;

export function StrategyPage() {
  const path = segments.value.slice(1).map((part) => `/${part}`).join("");
  const tab = (Object.keys(TABS) as Tab[]).find((name) => TABS[name] === path);
  if (!tab) return <NotFound />;
  const fault = faultIn(query.value);
  return fault ? <Mangled fault={fault} /> : <Tabbed tab={tab} />;
}

function Mangled({ fault }: { fault: Refusal }) {
  useTitle(t("mangled"));
  return (
    <Empty title={t("mangled")}>
      <p>{explainRefusal(fault)}</p>
      <a class="button primary" href={location.pathname}>{t("startAgain")}</a>
    </Empty>
  );
}

function Tabbed({ tab }: { tab: Tab }) {
  const table = tableIn(query.value), title = t(`title.${tab}`);
  // The address names its table, so that it means the same to whoever is sent it.
  useLayoutEffect(() => {
    if (query.value.has("game")) return;
    const rest = [...query.value].filter(([name]) => !(name in table));
    const more = rest.length ? `&${new URLSearchParams(rest)}` : "";
    navigate(addressOf(location.pathname, table) + more, { replace: true });
  });
  return (
    <div class="strategy">
      <Page title={title} lead={t(`lead.${tab}`)}>
        <Tabs
          label={shellText("strategy")}
          tabs={Object.entries(TABS).map(([name, path]) => ({
            name: t(`tab.${name as Tab}`),
            href: addressOf(`/strategy${path}`, plainTable(table)),
            current: name === tab,
          }))}
        />
        {tab === "spots" && <SpotView spot={spotIn(query.value)} />}
        {tab === "drill" && <Drill table={plainTable(table)} />}
        {(tab === "opening" || tab === "shoves") && (
          <Charts key={tab} table={plainTable(table)} shoves={tab === "shoves"} />
        )}
        <ShortNames />
      </Page>
    </div>
  );
}

function ShortNames() {
  return (
    <details>
      <summary>{t("shortNames")}</summary>
      <Definitions entries={SHORT_NAMES.map((name) => [name, t(`means.${name}`)])} />
    </details>
  );
}
