/** Decisions dealt from the strategy, one after another. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useApi } from "../lib/api.ts";
import { SITUATIONS } from "../lib/constants.gen.ts";
import { useKeys } from "../lib/keys.ts";
import { usePlace } from "../lib/place.ts";
import { navigate, query } from "../lib/router.ts";
import { HandTable } from "../table/HandTable.tsx";
import { t as tableText } from "../table/messages.ts";
import { formatChips } from "../table/names.ts";
import { scenesOf } from "../table/scene.ts";
import { Select } from "../ui/fields.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { answers, nextSituation, situationsIn, syncAnswers } from "./answers.ts";
import { StepName } from "./LineSteps.tsx";
import { addressOf, type Table } from "./links.ts";
import { Marking } from "./Marking.tsx";
import { t } from "./messages.ts";
import { toneOf } from "./Mix.tsx";
import { PlayLabel } from "./Plays.tsx";
import { Scores } from "./Scores.tsx";
import { TableFields } from "./TableFields.tsx";
import type { DrillProblem, Situation } from "./types.gen.ts";
import { situationName, streetOf } from "./wording.ts";

export interface Deal {
  situation: Situation;
  seed: number;
  /** The answer, once it is given. */
  play?: string;
}

export function Drill({ table }: { table: Table }) {
  const wanted = query.value.get("situation") ?? "", kinds = situationsIn(wanted);
  const newDeal = (): Deal => ({
    situation: nextSituation(kinds, answers(), Math.random()),
    seed: Math.floor(Math.random() * 2 ** 48),
  });
  const [deal, setDeal] = usePlace("deal", newDeal());
  useLayoutEffect(() => setDeal(deal), [deal.seed]); // A reload must find the first deal too.
  useEffect(syncAnswers, []);
  const addressFor = (situation: string, at = table) =>
    addressOf("/strategy/drill", { ...at, situation });
  return (
    <>
      <div class="drill-fields">
        <TableFields table={table} onChange={(chosen) => navigate(addressFor(wanted, chosen))} />
        <div class="strategy-fields">
          <Select
            label={t("kind")}
            value={kinds.length < SITUATIONS.length ? wanted : ""}
            options={kindOptions()}
            onChange={(situation) => navigate(addressFor(situation))}
          />
        </div>
      </div>
      <Round
        key={deal.seed}
        table={table}
        deal={deal}
        onPlay={(play) => setDeal({ ...deal, play })}
        onNext={() => {
          setDeal(newDeal());
          scrollTo(0, 0);
        }}
      />
      <Scores addressFor={addressFor} />
    </>
  );
}

function kindOptions(): [string, string][] {
  const streets = [...new Set(SITUATIONS.map(streetOf))];
  return [
    ["", t("allKinds")],
    ...streets.flatMap((street): [string, string][] => [
      [street, t("wholeStreet", { street: t(street) })],
      ...situationsIn(street).map((kind): [string, string] => [kind, situationName(kind)]),
    ]),
  ];
}

interface RoundProps {
  table: Table;
  deal: Deal;
  onPlay(code: string): void;
  onNext(): void;
}

function Round({ table, deal, onPlay, onNext }: RoundProps) {
  const { situation, seed, play } = deal;
  const route = addressOf("/api/strategy/drill", { ...table, situation, seed: `${seed}` });
  const loaded = useApi<DrillProblem>(route), problem = loaded.data;
  const plays = problem && !play ? problem.plays : [];
  useKeys(Object.fromEntries(plays.map(({ code }, index) => [index + 1, () => onPlay(code)])));
  if (loaded.error) {
    return (
      <>
        <Failure error={loaded.error} retry={loaded.reload} />
        <button type="button" class="button" onClick={onNext}>{t("next")}</button>
      </>
    );
  }
  if (!problem) {
    return (
      <div class="drill-round">
        <Loading />
      </div>
    );
  }
  return (
    <div class="drill-round">
      <Dealt problem={problem} />
      <div class="stack">
        <Story problem={problem} />
        {play
          ? <Marking {...{ table, deal, problem, play, onNext }} />
          : (
            <div class="plays drill-dock" role="group" aria-label={tableText("yourTurn")}>
              {plays.map((each, index) => (
                <button
                  key={each.code}
                  type="button"
                  class="button"
                  data-tone={toneOf(each, plays)}
                  aria-keyshortcuts={`${index + 1}`}
                  onClick={() => onPlay(each.code)}
                >
                  <PlayLabel play={each} />
                </button>
              ))}
            </div>
          )}
      </div>
    </div>
  );
}

function Dealt({ problem: { events, places, seat } }: { problem: DrillProblem }) {
  const scene = scenesOf(events).at(-1)!;
  return (
    <div class="drill-felt">
      <HandTable
        scene={scene}
        hero={seat}
        actor={seat}
        nameOf={(each) => places[each]}
        format={(chips) => formatChips(chips / scene.start.rules.blinds[1])}
      />
    </div>
  );
}

/** The betting so far, a street to a row. The table shows who folded without playing. */
function Story({ problem: { steps, places, seat } }: { problem: DrillProblem }) {
  const told = steps.filter((step) =>
    step.play.verb !== "fold" || steps.find((first) => first.seat === step.seat) !== step
  );
  const nameOf = (each: number) => each === seat ? t("you") : places[each];
  return (
    <dl class="drill-story" aria-label={t("line")}>
      {[...new Set(told.map(({ street }) => street))].map((street) => (
        <div key={street}>
          <dt>{t(street)}</dt>
          <dd>
            {told.filter((step) => step.street === street).map((step, index) => (
              <span key={index} data-tone={toneOf(step.play)}>
                <StepName step={step} name={nameOf(step.seat)} />
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
