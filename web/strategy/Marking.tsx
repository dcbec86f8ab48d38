/** The mark for an answer in the drill, and the coach's reasons. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { BettorRange } from "../coach/BettorRange.tsx";
import { Explanation } from "../coach/Explanation.tsx";
import { shareLine } from "../coach/Outlook.tsx";
import { useApi } from "../lib/api.ts";
import type { Action } from "../lib/protocol.gen.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { remember } from "./answers.ts";
import type { Deal } from "./Drill.tsx";
import { routeFor, spotAddress, type Table } from "./links.ts";
import { t } from "./messages.ts";
import { MixTable } from "./Mix.tsx";
import type { DrillProblem, Marked, Verdict } from "./types.gen.ts";
import { inBlinds, playName } from "./wording.ts";

const TONES: Record<Verdict, string> = { best: "good", fine: "good", close: "", mistake: "danger" };

interface Props {
  table: Table;
  deal: Deal;
  problem: DrillProblem;
  play: string;
  onNext(): void;
}

export function Marking({ table, deal: { situation, seed }, problem, play, onNext }: Props) {
  const hand = problem.hand.join("");
  const spot = { ...table, line: problem.line, board: problem.board.join(""), hand };
  const loaded = useApi<Marked>(routeFor("mark", spot, { hand, play })), marked = loaded.data;
  const verdict = useRef<HTMLParagraphElement>(null), next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!marked) return;
    const [, query] = spotAddress(spot).split("?");
    remember({ id: `${seed}`, time: Date.now(), situation, spot: query, play, cost: marked.cost });
    next.current!.focus({ preventScroll: true });
    verdict.current!.scrollIntoView({ block: "nearest" });
  }, [marked]);
  return (
    <>
      <Failure error={loaded.error} retry={loaded.reload} />
      {loaded.loading && <Loading />}
      {marked && (
        <section class="stack drill-mark">
          <p ref={verdict} class={`notice ${TONES[marked.verdict]}`} role="status">
            {t(`verdict.${marked.verdict}`, {
              cost: inBlinds(marked.cost),
              play: nameOf(marked.decision.advice.action, marked, problem),
            })}
          </p>
          <MixTable plays={problem.plays} mix={marked} played={play} />
          <Reasons marked={marked} problem={problem} />
        </section>
      )}
      {!loaded.loading && (
        <div class="drill-dock drill-next">
          <a class="button" href={spotAddress(spot)}>{t("study")}</a>
          <button ref={next} type="button" class="button primary" onClick={onNext}>
            {t("next")}
          </button>
        </div>
      )}
    </>
  );
}

function Reasons({ marked, problem }: { marked: Marked; problem: DrillProblem }) {
  const { decision } = marked;
  return (
    <>
      <Explanation advice={decision.advice} name={(action) => nameOf(action, marked, problem)} />
      <p class="muted">{shareLine(decision)}</p>
      {decision.bettor && (
        <BettorRange
          bettor={decision.bettor}
          nameOf={(seat) => problem.places[seat]}
        />
      )}
    </>
  );
}

function nameOf(action: Action, { actions }: Marked, { plays }: DrillProblem): string {
  const written = JSON.stringify(action);
  return playName(plays[actions.findIndex((each) => JSON.stringify(each) === written)]);
}
