/** What the strategy does with a hand, or a range, that is typed or tapped in. */
import { useState } from "preact/hooks";
import { useApi } from "../lib/api.ts";
import { cardsIn } from "../lib/cards.ts";
import { Refused } from "../lib/errors.ts";
import { useSettled } from "../lib/timing.ts";
import { Fault } from "../odds/Fault.tsx";
import { Reading } from "../odds/Reading.tsx";
import { Cards } from "../ui/Card.tsx";
import { CardPicker } from "../ui/CardPicker.tsx";
import { VERBATIM } from "../ui/fields.tsx";
import { Failure } from "../ui/states.tsx";
import { routeFor, type Spot } from "./links.ts";
import { t } from "./messages.ts";
import { MixTable } from "./Mix.tsx";
import type { HandReport, SpotReport, Strategy } from "./types.gen.ts";
import { often } from "./wording.ts";

const MAX_LENGTH = 500;
/** A hand that comes to a spot less often has been played in another way. */
const SELDOM = 0.01;

interface Props {
  spot: Spot;
  report: SpotReport;
  strategy: Strategy;
  outdated: boolean;
  onChange(hand: string): void;
}

export function HandBox({ spot, report, strategy, outdated, onChange }: Props) {
  const [picking, setPicking] = useState(false);
  const text = spot.hand?.trimStart() ?? spot.hole?.[strategy.seat] ?? "",
    size = Number(spot.cards);
  const cards = cardsIn(text) ?? [];
  const settled = useSettled(text);
  const loaded = useApi<HandReport>(settled ? routeFor("hand", spot, { hand: settled }) : null);
  const { data, error } = loaded, isBehind = outdated || loaded.loading || settled !== text;

  // A space keeps an emptied box from falling back on the cards that the player really held.
  const write = (hand: string) => onChange(hand || (spot.hole?.length ? " " : ""));

  function toggle(card: string) {
    if (report.board.some((dealt) => dealt === card)) return;
    const rest = cards.filter((other) => other !== card);
    const hand = rest.length < cards.length ? rest : [...cards.length < size ? cards : [], card];
    write(hand.join(""));
    setPicking(hand.length < size);
  }

  return (
    <section class="panel stack hand-box" aria-label={t("hand")}>
      <div class="hand-box-top">
        <label class="field">
          <span>{t("hand")}</span>
          <input
            value={text}
            placeholder={t("handExample", { hand: "As2s3dKdQh".slice(0, 2 * size) })}
            maxLength={MAX_LENGTH}
            {...VERBATIM}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          class="button"
          aria-pressed={picking}
          onClick={() => setPicking(!picking)}
        >
          {t("pick")}
        </button>
      </div>
      {picking && <CardPicker chosen={[...report.board, ...cards]} onPick={toggle} />}
      {text && !isBehind && error instanceof Refused && error.status === 400
        ? <Fault error={error} text={text} onMend={write} />
        : text && !isBehind && <Failure error={loaded.error} retry={loaded.reload} />}
      {text && data?.frequencies.length === strategy.plays.length && (
        <div class="stack hand-answer" aria-busy={isBehind}>
          {data.read.holes === 1
            ? <Cards cards={cardsIn(data.read.samples[0])!} />
            : <Reading read={data.read} outdated={isBehind} onMend={write} />}
          <MixTable plays={strategy.plays} mix={data} />
          {data.reach < SELDOM
            ? <p class="notice warning">{t("neverHere")}</p>
            : data.reach < 1 && <p class="muted">{t("reach", { reach: often(data.reach) })}</p>}
          <small class="muted">{t("aboutValues")}</small>
        </div>
      )}
    </section>
  );
}
