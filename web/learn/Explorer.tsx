import { percentile } from "../coach/Holdings.tsx";
import type { StartingHand, StartingRank } from "../coach/types.gen.ts";
import { useApi } from "../lib/api.ts";
import { cardsIn, randomCards } from "../lib/cards.ts";
import { formatPercent } from "../lib/i18n.ts";
import { navigate, query } from "../lib/router.ts";
import { addressOf } from "../odds/spot.ts";
import { Cards } from "../ui/Card.tsx";
import { CardPicker } from "../ui/CardPicker.tsx";
import { Field, VERBATIM } from "../ui/fields.tsx";
import { Page } from "../ui/Page.tsx";
import { Failure } from "../ui/states.tsx";
import { explorerText as t } from "./explorer-messages.ts";
import { t as learnText } from "./messages.ts";

const HANDS = 16_432;

function show(cards: string): void {
  navigate(`/learn/starting-hands?${new URLSearchParams({ cards })}`, { replace: true });
}

export function Explorer() {
  const text = query.value.get("cards") ?? "AsKh2s3h";
  const typed = cardsIn(text);
  // The server reads whatever could be four cards, and says what is wrong with it.
  const ready = typed ? typed.length >= 4 : text.trim().length >= 8;
  const { data, error, reload } = useApi<StartingHand>(
    ready ? `/api/learn/starting-hand?${new URLSearchParams({ cards: text })}` : null,
  );
  const chosen: string[] = typed ?? data?.cards ?? [];

  function pick(card: string) {
    const others = chosen.filter((other) => other !== card);
    if (others.length < chosen.length) return show(others.join(""));
    show(chosen.length < 4 ? chosen.join("") + card : card);
  }

  return (
    <Page title={learnText("starting-hands")} lead={learnText("starting-hands.about")}>
      <div class="explorer">
        <section class="stack">
          <div class="explorer-entry">
            <Field label={t("cards")}>
              <input
                value={text}
                maxLength={60}
                placeholder="As Kh 2s 3h"
                {...VERBATIM}
                onInput={(event) => show(event.currentTarget.value)}
              />
            </Field>
            <button
              type="button"
              class="button"
              data-repeats
              onClick={() => show(randomCards(4).join(""))}
            >
              {t("random")}
            </button>
          </div>
          <CardPicker chosen={chosen} onPick={pick} />
        </section>
        <section class="panel stack" aria-live="polite">
          <Cards cards={[0, 1, 2, 3].map((place) => chosen[place] ?? null)} />
          <Failure error={error} retry={reload} />
          {!ready && <p class="muted">{t("more")}</p>}
          {ready && data && <Verdict hand={data} />}
        </section>
      </div>
    </Page>
  );
}

function Verdict({ hand: { cards, ranks, traits } }: { hand: StartingHand }) {
  return (
    <>
      {ranks.map((rank) => <Standing key={rank.players} rank={rank} />)}
      <ul>{traits.map((trait) => <li key={trait}>{t(trait)}</li>)}</ul>
      <small class="muted">{t("estimate")}</small>
      <a href={addressOf({ hands: [cards.join(""), "*"], board: "", dead: "" })}>{t("odds")}</a>
    </>
  );
}

function Standing({ rank }: { rank: StartingRank }) {
  const { players, equity, top } = rank;
  return (
    <div class="explorer-rank">
      <b>{players === 2 ? t("headsUp") : t("handed", { players })}</b>
      <b>{percentile(rank)}</b>
      <div class="coach-meter" data-short={top > 0.5} aria-hidden="true">
        <span style={{ width: `${100 * (1 - top)}%` }} />
      </div>
      <small class="muted">
        {t("equity", { equity: formatPercent(equity), fair: formatPercent(1 / players, 0) })}
      </small>
      <small class="muted">{t("rank", { rank: rank.rank, hands: HANDS })}</small>
    </div>
  );
}
