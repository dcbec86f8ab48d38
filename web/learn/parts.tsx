/** What lessons and drills have in common. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../lib/title.ts";
import { Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { BackLink } from "../ui/links.tsx";
import { HandRanks } from "./HandRanks.tsx";
import { t } from "./messages.ts";

/** Like the bots at a real table, they have one name in every language. */
const OPPONENTS = ["Fox", "Owl", "Bear"];

/** The names at a table whose last seat is the learner's. */
export function namesAt(learner: number): (seat: number) => string {
  return (seat) => seat === learner ? t("rookie") : OPPONENTS[seat];
}

export function Heading({ title }: { title: string }) {
  useTitle(title);
  return (
    <header class="learn-bar">
      <BackLink href="/learn" label={t("back")} />
      <h1>{title}</h1>
      <Opener label={t("ranks")} look="small">
        {(close) => (
          <Dialog title={t("ranks")} onClose={close}>
            <HandRanks />
          </Dialog>
        )}
      </Opener>
    </header>
  );
}

/** The button that moves on. It takes the focus, so that Enter is enough. */
export function Onward({ onClick, children }: { onClick(): void; children: ComponentChildren }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="button primary learn-onward" onClick={onClick}>
      {children}
    </button>
  );
}
