import type { ComponentChildren } from "preact";
import type { CostlySituation, Habit, LeakReport, Mistake, Move } from "../hands/types.gen.ts";
import type { Situation, Summary } from "../hands/types.gen.ts";
import { formatTime, gameOf } from "../hands/wording.ts";
import { BOARD_SIZES } from "../lib/cards.ts";
import { formatNumber, formatPercent } from "../lib/i18n.ts";
import { usePlace } from "../lib/place.ts";
import { usePolling } from "../lib/timing.ts";
import { useLibrary } from "../library/library.ts";
import { addressOf } from "../strategy/links.ts";
import { situationName, streetOf } from "../strategy/wording.ts";
import { sortedHole } from "../table/names.ts";
import { Cards } from "../ui/Card.tsx";
import { Empty } from "../ui/states.tsx";
import { inBlinds } from "./figures.ts";
import { Filtered } from "./Filtered.tsx";
import { t } from "./leak-messages.ts";

const POLL_MS = 3000;

/** What the trained strategy makes of your decisions. */
export function Leaks() {
  const loaded = useLibrary<LeakReport>("leaks"), found = loaded.data?.leaks;
  usePolling(!!found && found.reviewed < found.hands, loaded.data, loaded.reload, POLL_MS);
  return (
    // It is loading most of the time while a review runs, and should not flicker.
    <Filtered loaded={{ ...loaded, loading: false }} except={["player"]}>
      {(report) =>
        report.leaks.hands ? <Findings {...report} /> : (
          <Empty title={t("nothingToReview")}>
            <p>{t("whatIsReviewed")}</p>
          </Empty>
        )}
    </Filtered>
  );
}

function Findings(report: LeakReport) {
  const { hands, reviewed, decisions, mistakes, cost, situations, habits, costliest } =
    report.leaks;
  const reviewing = t("reviewing", { reviewed, hands });
  return (
    <>
      {reviewed < hands && (
        <div class="panel work">
          <p role="status">{reviewing}</p>
          <progress value={reviewed / hands} aria-label={reviewing} />
        </div>
      )}
      {reviewed > 0 && (
        <section class="panel stack leak-total">
          <h2>
            {mistakes
              ? t("costs", { cost: formatNumber(100 * cost / reviewed, 1) })
              : t("noMistakes")}
          </h2>
          <p class="muted">
            {t("counted", { mistakes, decisions, count: reviewed })} {t("caveat")}
          </p>
        </section>
      )}
      <div class="leak-columns">
        {situations.length > 0 && (
          <Section title={t("situations")} lead={t("situationsMean")}>
            {situations.map((each) => <CostlyRow key={each.situation} {...{ each, report }} />)}
          </Section>
        )}
        {reviewed > 0 && (
          <Section title={t("habits")} lead={t(habits.length ? "habitsMean" : "noHabits")}>
            {habits.map((habit) => (
              <HabitRow key={habit.situation + habit.move} {...{ habit, report }} />
            ))}
          </Section>
        )}
      </div>
      {costliest.length > 0 && (
        <Section title={t("costliest")} lead={t("costliestMean")}>
          {costliest.map((mistake) => (
            <div key={mistake.key} class="costly-hand">
              <Example {...{ mistake, report }} named />
              <DrillLink situation={mistake.situation} like={report.summaries[mistake.key]} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

function Section(props: { title: string; lead: string; children: ComponentChildren }) {
  return (
    <section class="panel leaks">
      <h2>{props.title}</h2>
      <p class="muted">{props.lead}</p>
      {props.children}
    </section>
  );
}

function CostlyRow({ each, report }: { each: CostlySituation; report: LeakReport }) {
  const { reviewed, situations } = report.leaks, { situation, mistakes, decisions, cost } = each;
  return (
    <Leak name={situation} {...each} report={report}>
      <b>{situationName(situation)}</b>
      <b class="loss">{per100(-cost, reviewed)}</b>
      <small class="muted">{t("mistakes", { mistakes, decisions })}</small>
      <span class="leak-bar" style={{ "--share": cost / situations[0].cost }} />
    </Leak>
  );
}

function HabitRow({ habit, report }: { habit: Habit; report: LeakReport }) {
  const { situation, move, decisions, times, expected } = habit;
  const [yours, its] = [times, expected].map((count) => formatPercent(count / decisions, 0));
  return (
    <Leak name={situation + move} {...habit} report={report}>
      <b>{situationName(situation)}</b>
      <span class="badge high">
        {t(times > expected ? "tooOften" : "tooSeldom", { move: moveName(situation, move) })}
      </span>
      <small class="muted">{t("compared", { yours, its, decisions })}</small>
    </Leak>
  );
}

interface LeakProps {
  name: string;
  situation: Situation;
  examples: Mistake[];
  report: LeakReport;
  children: ComponentChildren;
}

/** A line that opens on its examples. */
function Leak({ name, situation, examples, report, children }: LeakProps) {
  const [open, setOpen] = usePlace(name, false);
  return (
    <details class="leak" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{children}</summary>
      {examples.map((mistake) => (
        <Example key={mistake.key + mistake.event} {...{ mistake, report }} />
      ))}
      <DrillLink situation={situation} like={report.summaries[examples[0]?.key]} />
    </details>
  );
}

/** The drill deals the game of the hand in which the leak cost most. */
function DrillLink({ situation, like }: { situation: Situation; like?: Summary }) {
  const table = like && { game: like.structure, cards: `${like.hole.length}` };
  return (
    <a class="button small" href={addressOf("/strategy/drill", { ...table, situation })}>
      {t("drill")}
    </a>
  );
}

function Example(
  { mistake, report, named }: { mistake: Mistake; report: LeakReport; named?: true },
) {
  const { key, event, situation, played, better, cost } = mistake, hand = report.summaries[key];
  if (!hand) return null;
  const moves = { played: moveName(situation, played), better: moveName(situation, better) };
  return (
    <a class="mistake" href={`/hands/${key}?event=${event}`}>
      <span>
        {named && <b>{situationName(situation)}</b>}
        {t(played === better ? "wrongSize" : "instead", moves)}
      </span>
      <b class="loss">{cost > 0 && inBlinds(-cost)}</b>
      <span class="mistake-cards">
        <Cards cards={sortedHole(hand.hole)} inline />
        <Cards cards={hand.boards[0].slice(0, BOARD_SIZES[streetOf(situation)])} inline />
      </span>
      <small class="muted">
        {[gameOf(hand), formatTime(hand.time)].filter(Boolean).join(" · ")}
      </small>
    </a>
  );
}

function per100(cost: number, hands: number): string {
  return `${formatNumber(100 * cost / hands, 1)} bb/100`;
}

/** Before the flop, the big blind may check where the others must call. */
function moveName(situation: Situation, move: Move): string {
  const isFree = /-(first|checked-to)$/.test(situation);
  if (move === "raise") return t(isFree ? "bet" : "raise");
  if (move === "fold") return t("fold");
  return t(isFree ? "check" : situation === "preflop-limped" ? "callOrCheck" : "call");
}
