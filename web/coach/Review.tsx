import { useApi } from "../lib/api.ts";
import type { Action, Event } from "../lib/protocol.gen.ts";
import { t as tableText } from "../table/messages.ts";
import { formatChips } from "../table/names.ts";
import { Cards } from "../ui/Card.tsx";
import { Pending } from "../ui/states.tsx";
import { BettorRange } from "./BettorRange.tsx";
import { Explanation } from "./Explanation.tsx";
import { t } from "./messages.ts";
import { shareLine } from "./Outlook.tsx";
import type { Decision, HandReview } from "./types.gen.ts";
import { actionName, seatAfter } from "./wording.ts";

export interface ReviewProps {
  events: readonly Event[];
  seat: number;
  tournament?: boolean;
  nameOf(seat: number): string;
  format?(amount: number): string;
  /** Shows the moment before the event with this index. */
  onPick?(event: number): void;
}

export function Review({ events, seat, tournament, nameOf, format, onPick }: ReviewProps) {
  const hand = { events, seat, tournament };
  const { data, error, loading, reload } = useApi<HandReview>("/api/review", hand);
  if (loading || !data) return <Pending error={error} retry={reload} />;
  const [worst] = data.decisions;
  return (
    <div class="review stack">
      <div class="review-head">
        <Cards cards={data.hole} />
        <p>
          {t(!worst ? "noDecisions" : worst.cost || !worst.sound ? "costliestFirst" : "wellPlayed")}
        </p>
      </div>
      <ol>
        {data.decisions.map((decision) => (
          <Judged key={decision.event} {...{ decision, events, seat, nameOf, format, onPick }} />
        ))}
      </ol>
      <small class="muted">{t("judged")}</small>
    </div>
  );
}

type JudgedProps = ReviewProps & { decision: Decision };

function Judged({ decision, events, seat, nameOf, format = formatChips, onPick }: JudgedProps) {
  const { street, board, price, played, advice, bettor } = decision;
  const chips = seatAfter(events.slice(0, decision.event), seat);
  const name = (action: Action) => actionName(action, price.call, chips, format);
  return (
    <li>
      <header>
        <b>{tableText(street)}</b>
        <Cards cards={board} inline />
        <Grade decision={decision} format={format} />
      </header>
      <dl>
        <div>
          <dt>{t("you")}</dt>
          <dd>{name(played)}</dd>
        </div>
        <div>
          <dt>{t("coach")}</dt>
          <dd>{name(advice.action)}</dd>
        </div>
      </dl>
      <Explanation advice={advice} name={name} />
      {bettor && <BettorRange bettor={bettor} nameOf={nameOf} />}
      <footer class="muted">
        <small>{shareLine(decision)}</small>
        {onPick && (
          <button
            type="button"
            class="button small quiet"
            onClick={() => onPick(decision.event)}
          >
            {t("goThere")}
          </button>
        )}
      </footer>
    </li>
  );
}

function Grade({ decision, format = formatChips }: Pick<JudgedProps, "decision" | "format">) {
  const { cost, sound, played, advice } = decision;
  if (cost) return <span class="badge loss">{t("cost", { chips: format(cost) })}</span>;
  if (!sound) return <span class="badge high">{t("doubtful")}</span>;
  return (
    <span class="badge gain">{t(played.type === advice.action.type ? "agreed" : "close")}</span>
  );
}
