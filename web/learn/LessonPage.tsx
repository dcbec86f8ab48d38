import { useLayoutEffect, useState } from "preact/hooks";
import { Prose } from "../coach/Prose.tsx";
import type { LessonName, LessonStep, LessonTurn } from "../coach/types.gen.ts";
import { actionName } from "../coach/wording.ts";
import { useApi } from "../lib/api.ts";
import { LESSONS } from "../lib/constants.gen.ts";
import { usePlace } from "../lib/place.ts";
import type { Action } from "../lib/protocol.gen.ts";
import { navigate } from "../lib/router.ts";
import { ActionBar } from "../table/ActionBar.tsx";
import { Narrator } from "../table/HandLog.tsx";
import { HandTable } from "../table/HandTable.tsx";
import { usePlayback } from "../table/playback.ts";
import type { Scene } from "../table/scene.ts";
import { Pending } from "../ui/states.tsx";
import { Ask } from "./Ask.tsx";
import { FirstTable } from "./FirstTable.tsx";
import { lessonText } from "./lesson-messages.ts";
import { t } from "./messages.ts";
import { Heading, namesAt, Onward } from "./parts.tsx";
import { finish } from "./progress.ts";

export function LessonPage({ name }: { name: LessonName }) {
  const { data: steps, error, reload } = useApi<LessonStep[]>(`/api/learn/lessons/${name}`);
  const [step, setStep] = usePlace("step", 0);
  const index = steps?.[step] ? step : 0;
  return (
    <div class="lesson">
      <Heading title={`${LESSONS.indexOf(name) + 1}. ${t(`lesson.${name}`)}`} />
      <progress value={steps ? (index + 1) / steps.length : 0} aria-label={t("progress")} />
      {steps
        ? <Stage key={steps[index].scene} {...{ name, steps, index }} onMove={setStep} />
        : <Pending error={error} retry={reload} />}
    </div>
  );
}

interface StageProps {
  name: LessonName;
  steps: LessonStep[];
  index: number;
  onMove(index: number): void;
}

/** One hand of the lesson: the table, and the talk that waits for it. */
function Stage({ name, steps, index, onMove }: StageProps) {
  const { text, events, seat, question, turn } = steps[index];
  // A hand that is joined late opens on its latest street.
  const [skip] = useState(events.findLastIndex((event) => event.type === "board_dealt"));
  const { scene, scenes, settled } = usePlayback(events, skip);
  if (!scene) return null;
  const nameOf = namesAt(seat);
  const next = () => onMove(index + 1);
  const path = `/api/learn/lessons/${name}/${index}`;
  const intro = (
    <p class="lesson-text">
      <Prose text={lessonText(text as Parameters<typeof lessonText>[0])} />
    </p>
  );
  return (
    <>
      <div class="lesson-table">
        <HandTable
          scene={scene}
          nameOf={nameOf}
          hero={seat}
          actor={settled && turn ? seat : null}
        />
        <Narrator scenes={scenes} nameOf={nameOf} />
      </div>
      <section class="lesson-talk" aria-live="polite">
        {(settled || scene.payout) && (
          <div key={index} data-step={index}>
            {question ? <Ask {...{ question, path, nameOf }} onNext={next}>{intro}</Ask> : intro}
            {turn && (
              <YourTurn {...{ turn, scene, seat }} isQuiz={text === "your_choice"} onDone={next} />
            )}
            {!question && !turn && (
              <div class="learn-buttons">
                {index > 0 && (
                  <button
                    type="button"
                    class="button"
                    onClick={() => onMove(index - 1)}
                  >
                    {t("previous")}
                  </button>
                )}
                {index + 1 < steps.length
                  ? <Onward onClick={next}>{t("next")}</Onward>
                  : <Finish name={name} />}
              </div>
            )}
          </div>
        )}
      </section>
    </>
  );
}

interface TurnProps {
  turn: LessonTurn;
  scene: Scene;
  seat: number;
  /** The learner was asked to choose, not told what to do. */
  isQuiz: boolean;
  onDone(): void;
}

function YourTurn({ turn: { options, action }, scene, seat, isQuiz, onDone }: TurnProps) {
  const [strayed, setStrayed] = useState(0);
  const wanted = actionName(action, options.call, scene.seats[seat]);
  const act = (chosen: Action) =>
    JSON.stringify(chosen) === JSON.stringify(action) ? onDone() : setStrayed(strayed + 1);
  return (
    <div class="lesson-turn">
      {strayed > 0 && (
        <p class="notice warning">
          {t(isQuiz ? "misjudged" : "strayed", { action: wanted })}
        </p>
      )}
      <ActionBar key={strayed} {...{ options, scene, seat }} onAct={act} />
    </div>
  );
}

function Finish({ name }: { name: LessonName }) {
  useLayoutEffect(() => finish(name), []);
  const next = LESSONS[LESSONS.indexOf(name) + 1];
  // The basics end here. Big O, which follows, is for those who have played a while.
  if (name === "starting-hands") return <FirstTable />;
  if (!next) return <Onward onClick={() => navigate("/")}>{t("play")}</Onward>;
  return <Onward onClick={() => navigate(`/learn/lessons/${next}`)}>{t("nextLesson")}</Onward>;
}
