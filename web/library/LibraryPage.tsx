import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Overview } from "../hands/types.gen.ts";
import { useMedia } from "../lib/media.ts";
import { segments } from "../lib/router.ts";
import { Icon } from "../ui/Icon.tsx";
import { Tabs } from "../ui/links.tsx";
import { Page } from "../ui/Page.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { Arrivals } from "./Arrivals.tsx";
import { findBrowserFiles } from "./browser-files.ts";
import { useDropping } from "./dropping.ts";
import { linkTo } from "./filter.ts";
import { t } from "./import-messages.ts";
import { overviewError, refresh, useOverview } from "./library.ts";
import { MovingIn } from "./MovingIn.tsx";
import { addFiles, waiting } from "./uploads.ts";

const TABS = {
  "/hands": "hands",
  "/stats": "results",
  "/stats/leaks": "leaks",
  "/stats/players": "players",
  "/hands/files": "files",
} as const;
const DAMAGED_NAMED = 10;

interface Props {
  title: string;
  /** What the page is for, which is told while it is empty. */
  lead: string;
  /** The page has something to show even of a library with no hands. */
  needsNoHands?: boolean;
  children: ComponentChildren;
}

/** What the library's pages share: their tabs, the way to add files, and news of those. */
export function LibraryPage({ title, lead, needsNoHands, children }: Props) {
  const library = useOverview();
  const hovering = useDropping(addFiles);
  useEffect(() => void findBrowserFiles(), []);
  const isNew = library && !library.hands && !library.imports;
  return (
    <Page title={title} actions={<FileButton />}>
      <LibraryTabs />
      {hovering && (
        <div class="drop-veil">
          {t("dropHere")} <small>{t("privacy")}</small>
        </div>
      )}
      <MovingIn />
      <Arrivals />
      <Failure error={overviewError.value} retry={refresh} />
      {library && <Damaged {...library} />}
      {!library && !overviewError.value && <Loading />}
      {library && (library.hands || needsNoHands && !isNew ? children : <NoHands lead={lead} />)}
      {library && !isNew && <small class="muted privacy">{t("privacy")}</small>}
    </Page>
  );
}

function LibraryTabs() {
  const here = `/${segments.value.join("/")}`;
  const tabs = Object.entries(TABS).map(([path, name]) => ({
    name: t(`tab.${name}`),
    href: linkTo(path),
    current: path === here,
  }));
  return <Tabs label={t("library")} tabs={tabs} />;
}

function FileButton() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button primary add-files" onClick={() => input.current!.click()}>
        <Icon name="upload" /> {t("addFiles")}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          addFiles([...currentTarget.files!]);
          currentTarget.value = ""; // so that the same file can be picked again
        }}
      />
    </>
  );
}

function Damaged({ damaged, damaged_ids: ids }: Overview) {
  const some = ids.slice(0, DAMAGED_NAMED).map((id) => `#${id}`).join(", ");
  const hands = ids.length > DAMAGED_NAMED ? `${some} …` : some;
  const notices = [
    ids.length > 0 && t("damaged", { count: ids.length, hands }),
    damaged > ids.length && t("damagedImports", { count: damaged - ids.length }),
  ].filter(Boolean);
  return notices.length ? <p class="notice warning" role="status">{notices.join(" ")}</p> : null;
}

function NoHands({ lead }: { lead: string }) {
  const canDrop = useMedia("(hover: hover)");
  if (waiting.value.length) return null;
  return (
    <div class="drop-zone">
      <Empty title={t(canDrop ? "dropHere" : "noHands")}>
        <div>
          <p>{lead}</p>
          <p>{t("playFirst")}</p>
        </div>
        <p>{t("formats")}</p>
        <a class="button" href="/">{t("play")}</a>
        <small>{t("privacy")}</small>
      </Empty>
    </div>
  );
}
