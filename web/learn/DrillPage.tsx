import { useLayoutEffect } from "preact/hooks";
import type { DrillName, Exercise } from "../coach/types.gen.ts";
import { useApi } from "../lib/api.ts";
import { usePlace } from "../lib/place.ts";
import type { Event } from "../lib/protocol.gen.ts";
import { HandTable } from "../table/HandTable.tsx";
import { scenesOf, totalPot } from "../table/scene.ts";
import { Pending } from "../ui/states.tsx";
import { Ask } from "./Ask.tsx";
import { t } from "./messages.ts";
import { Heading, namesAt } from "./parts.tsx";
import { count, recordOf, scoreOf } from "./progress.ts";

/** A deal, and which of its questions is being asked. */
interface Place {
  seed: number;
  index: number;
}

const newDeal = (): Place => ({ seed: Math.floor(Math.random() * 2 ** 48), index: 0 });

export function DrillPage({ name }: { name: DrillName }) {
  const [place, setPlace] = usePlace("deal", newDeal());
  useLayoutEffect(() => setPlace(place), []); // A reload must find the first deal too.
  const score = scoreOf(name);
  return (
    <div class="drill">
      <Heading title={t(`drill.${name}`)} />
      <p class="row spread muted drill-score">
        <span>{recordOf(name)}</span>
        {score.streak > 1 && <b class="badge gain">{t("streak", { ...score })}</b>}
      </p>
      <Round key={place.seed} name={name} {...place} onMove={setPlace} />
    </div>
  );
}

/** One deal, and its questions in turn. */
function Round(
  { name, seed, index, onMove }: Place & { name: DrillName; onMove(to: Place): void },
) {
  const { data, error, reload } = useApi<Exercise>(`/api/learn/drills/${name}?seed=${seed}`);
  if (!data) return <Pending error={error} retry={reload} />;
  const { questions, events, seat } = data;
  return (
    <>
      {events.length > 0 && <Betting events={events} seat={seat} />}
      <Ask
        key={index}
        question={questions[index]}
        path={`/api/learn/drills/${name}/${index}?seed=${seed}`}
        nameOf={namesAt(seat)}
        onMarked={(right) => count(name, right)}
        onNext={() => onMove(index + 1 < questions.length ? { seed, index: index + 1 } : newDeal())}
      />
    </>
  );
}

function Betting({ events, seat }: { events: Event[]; seat: number }) {
  const scene = scenesOf(events).at(-1)!;
  const bet = Math.max(...scene.seats.map(({ bet }) => bet));
  return (
    <>
      <div class="drill-table">
        <HandTable scene={scene} nameOf={namesAt(seat)} hero={seat} actor={seat} />
      </div>
      <p>{t("betting", { pot: totalPot(scene), bet, mine: scene.seats[seat].bet })}</p>
    </>
  );
}
