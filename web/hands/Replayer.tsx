import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ReviewButton } from "../coach/ReviewButton.tsx";
import { usePlace } from "../lib/place.ts";
import { lastChosen } from "../lib/stored.ts";
import { DecisionLink } from "../strategy/DecisionLink.tsx";
import { HandLog, Narrator } from "../table/HandLog.tsx";
import { HandTable } from "../table/HandTable.tsx";
import { type Scene, scenesOf } from "../table/scene.ts";
import type { Wording } from "../table/story.ts";
import { Toggle } from "../ui/fields.tsx";
import { Controls } from "./Controls.tsx";
import { EquityPanel } from "./EquityPanel.tsx";
import { t } from "./replay-messages.ts";
import { actorOf, stopsOf, withCards } from "./steps.ts";
import type { HandToReplay } from "./types.gen.ts";
import { chipsIn, shortNames } from "./wording.ts";

const reveal = lastChosen("hands.reveal", true);

/** It opens just before the event with the index `openAt`. */
export function Replayer({ summary, events, openAt }: HandToReplay & { openAt: number }) {
  const { hero } = summary;
  const scenes = useMemo(() => scenesOf(withCards(events, hero, reveal.value)), [reveal.value]);
  const stops = useMemo(() => stopsOf(scenes), [scenes]);
  const before = (event: number) => Math.max(stops.findLastIndex((stop) => stop.event < event), 0);
  const [step, setIndex] = usePlace("step", before(openAt));
  const index = stops[step] ? step : 0;
  const scene = stops[index];
  const names = shortNames(summary);
  const wording: Wording = { nameOf: (seat) => names[seat], format: chipsIn(summary) };
  return (
    <div class="replayer">
      <div class="replay-table" data-crowded={names.length > 6}>
        <HandTable scene={scene} hero={hero} actor={actorOf(stops[index + 1])} {...wording} />
      </div>
      <Controls stops={stops} index={index} wording={wording} onChange={setIndex} />
      <aside class="stack">
        <DecisionLink
          events={withCards(events, hero, reveal.value)}
          next={scene.event + 1}
          names={names}
        />
        <EquityPanel summary={summary} stops={stops} scene={scene} nameOf={wording.nameOf} />
        <section class="panel stack replay-story">
          <header class="row spread">
            <h2>{t("action")}</h2>
            {hero !== null && (
              <ReviewButton
                events={events}
                seat={hero}
                tournament={summary.tournament}
                nameOf={wording.nameOf}
                format={wording.format}
                onPick={(event) => setIndex(before(event))}
              />
            )}
          </header>
          <Story scenes={scenes.slice(0, scenes.indexOf(scene) + 1)} wording={wording} />
          <Toggle label={t("reveal")} value={reveal.value} onChange={(on) => reveal.value = on} />
        </section>
      </aside>
    </div>
  );
}

function Story({ scenes, wording }: { scenes: Scene[]; wording: Wording }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.scrollTo(0, box.current!.scrollHeight), [scenes.length]);
  return (
    <>
      <div ref={box} class="replay-log" tabIndex={0} role="group" aria-label={t("action")}>
        <HandLog scenes={scenes} {...wording} />
      </div>
      <Narrator scenes={scenes} {...wording} />
    </>
  );
}
