import { useState } from "preact/hooks";
import type { Turn } from "../lib/protocol.gen.ts";
import { useElapsed } from "../lib/timing.ts";
import { t } from "./messages.ts";

const URGENT = 10;

/** The actor's clock, and then their time bank, running down. The server keeps the real one. */
export function Clock({ turn, since }: { turn: Turn; since: number }) {
  const elapsed = useElapsed(since);
  const [full] = useState({ clock: turn.seconds!, bank: turn.bank });
  const clock = turn.seconds! - elapsed;
  const banking = clock <= 0 && turn.bank > 0;
  const left = Math.max(0, banking ? clock + turn.bank : clock);
  const part = left / ((banking ? full.bank : full.clock) || 1);
  const urgent = banking || left <= URGENT;
  return (
    <>
      <span class="clock" data-urgent={urgent} style={{ "--part": Math.min(part, 1) }} />
      <b
        class={urgent ? "tag seconds" : "visually-hidden"}
        role="timer"
        title={banking ? t("timeBank") : undefined}
      >
        {banking && "+"}
        {Math.ceil(left)}
      </b>
    </>
  );
}
