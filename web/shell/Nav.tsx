import { useState } from "preact/hooks";
import { AccountButton } from "../account/Account.tsx";
import { useMedia } from "../lib/media.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "./messages.ts";
import { Preferences } from "./Preferences.tsx";

const LINKS = [
  ["", "play"],
  ["learn", "learn"],
  ["odds", "odds"],
  ["strategy", "strategy"],
  ["hands", "hands"],
  ["stats", "stats"],
] as const;

/** Clubs and tournaments are reached from the lobby. */
const UNDER_PLAY = ["club", "tournaments"];

export function Nav({ section }: { section: string }) {
  const [settings, setSettings] = useState(false);
  // Stats are tabs of the library too, so a phone does without their own link.
  const isNarrow = useMedia("(width < 680px)");
  const links = LINKS.filter(([path]) => !isNarrow || path !== "stats");
  const page = isNarrow && section === "stats" ? "hands" : section;
  const here = UNDER_PLAY.includes(page) ? "" : page;
  return (
    <header class="top-bar">
      <a class="brand" href="/">
        <img src="/static/icon.svg" alt="" />omaha8
      </a>
      <nav aria-label={t("pages")}>
        {links.map(([path, name]) => (
          <a key={path} href={`/${path}`} aria-current={path === here ? "page" : undefined}>
            {t(name)}
          </a>
        ))}
      </nav>
      <IconButton icon="settings" label={t("settings")} onClick={() => setSettings(true)} />
      {settings && (
        <Dialog title={t("settings")} onClose={() => setSettings(false)}>
          <Preferences />
          <AccountButton />
        </Dialog>
      )}
    </header>
  );
}
