import { RANKS, SUITS } from "../lib/cards.ts";
import { formatPercent } from "../lib/i18n.ts";
import { cardName, rankIndex, Suit } from "../ui/Card.tsx";
import { samplingNote } from "./Answered.tsx";
import type { NextCards, Odds } from "./types.gen.ts";

interface Props {
  next: NextCards;
  now: Odds;
  titles: string[];
  onDeal(card: string): void;
}

/** For each player, the share of the pot after every card that can come next. */
export function NextCardGrids({ next, now, titles, onDeal }: Props) {
  return (
    <>
      <div class="columns odds-grids">
        {now.players.map((player, index) => (
          <Grid
            key={index}
            title={titles[index]}
            now={player.equity}
            after={new Map(next.cards.map(({ card, equities }) => [card, equities[index]]))}
            onDeal={onDeal}
          />
        ))}
      </div>
      {!next.exact && <small class="muted">{samplingNote(next)}</small>}
    </>
  );
}

interface GridProps {
  title: string;
  now: number;
  after: Map<string, number>;
  onDeal(card: string): void;
}

function Grid({ title, now, after, onDeal }: GridProps) {
  function cell(card: string) {
    const equity = after.get(card);
    if (equity === undefined) return <td key={card} />;
    const percent = Math.round(100 * equity);
    const label = `${cardName(card)}: ${formatPercent(now)} → ${formatPercent(equity)}`;
    return (
      <td key={card}>
        <button
          type="button"
          tabIndex={-1}
          title={label}
          aria-label={`${cardName(card)} ${percent}`}
          style={{ background: shade(equity - now) }}
          onClick={() => onDeal(card)}
        >
          {percent}
        </button>
      </td>
    );
  }

  return (
    <table class="odds-grid">
      <caption>{title}</caption>
      <thead>
        <tr>
          <td />
          {RANKS.map((rank) => <th key={rank}>{rankIndex(rank)}</th>)}
        </tr>
      </thead>
      <tbody>
        {SUITS.map((suit) => (
          <tr key={suit}>
            <th scope="row" data-suit={suit}>
              <Suit suit={suit} />
            </th>
            {RANKS.map((rank) => cell(rank + suit))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function shade(change: number): string {
  const strength = Math.round(Math.min(Math.abs(change) * 250, 100));
  return `color-mix(in srgb, var(${
    change > 0 ? "--helps" : "--hurts"
  }) ${strength}%, var(--raised))`;
}
