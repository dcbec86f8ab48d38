/** The line as a row of steps. Each leads back to the spot at which it was taken. */
import { Fragment } from "preact";
import { BOARD_SIZES, cardsIn } from "../lib/cards.ts";
import { Cards } from "../ui/Card.tsx";
import { streetName } from "./BoardPicker.tsx";
import { type Spot, spotAddress } from "./links.ts";
import { t } from "./messages.ts";
import { toneOf } from "./Mix.tsx";
import type { LineStep, SpotReport } from "./types.gen.ts";
import { playName } from "./wording.ts";

interface Props {
  spot: Spot;
  report: SpotReport;
  nameOf(seat: number): string;
  /** The street is given as the size of its board. */
  onChangeBoard(size: number): void;
}

export function LineSteps({ spot, report, nameOf, onChangeBoard }: Props) {
  const { steps, at, strategy, places } = report;
  const board = cardsIn(spot.board ?? "") ?? report.board;
  const sizes = [...steps.map(({ street }) => BOARD_SIZES[street]), report.board.length];
  const dealtBefore = (index: number) =>
    sizes[index] > (sizes[index - 1] ?? 0) && (
      <button
        type="button"
        class="line-cards"
        title={t("change", { street: streetName(sizes[index]) })}
        onClick={() => onChangeBoard(sizes[index])}
      >
        <Cards cards={board.slice(sizes[index - 1], sizes[index])} />
      </button>
    );
  const isAtEnd = at === steps.length;
  return (
    <nav class="line-steps" aria-label={t("line")}>
      {steps.map((step, index) => (
        <Fragment key={index}>
          {dealtBefore(index)}
          <a
            href={spotAddress(moved(spot, report, index))}
            data-tone={toneOf(step.play)}
            data-later={index > at}
            aria-current={index === at ? "step" : undefined}
          >
            <StepName step={step} name={nameOf(step.seat)} />
          </a>
        </Fragment>
      ))}
      {dealtBefore(steps.length)}
      {isAtEnd && strategy && (
        <>
          <span aria-current="step">
            <bdi>{nameOf(strategy.seat)}</bdi> <span>?</span>
          </span>
          {strategy.ahead.map((place, index) => (
            <a
              key={place}
              href={spotAddress(after(spot, report, ...Array(index + 1).fill("f")))}
              title={t("foldTo", { place })}
              data-later
            >
              <bdi>{nameOf(places.indexOf(place))}</bdi> <span aria-hidden="true">…</span>
            </a>
          ))}
        </>
      )}
    </nav>
  );
}

export function StepName({ step, name }: { step: LineStep; name: string }) {
  return (
    <>
      <bdi>{name}</bdi> <span>{playName(step.play)}</span>
    </>
  );
}

/** The spot after some more actions. What the line held from here on stays, if they follow it. */
export function after(spot: Spot, report: SpotReport, ...codes: string[]): Spot {
  const { steps, at } = report, line = steps.map(({ play }) => play.code);
  if (codes.length === 1 && codes[0] === line[at]) return moved(spot, report, at + 1);
  return { ...moved(spot, report, line.length), line: [...line.slice(0, at), ...codes].join("-") };
}

/** Where the players' cards are known, each spot opens with those of the one who is to act. */
function moved(spot: Spot, { steps }: SpotReport, at: number): Spot {
  const hand = spot.hole?.length ? undefined : spot.hand;
  return { ...spot, hand, at: at < steps.length ? `${at}` : undefined };
}
