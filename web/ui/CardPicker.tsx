import { useState } from "preact/hooks";
import { DECK } from "../lib/cards.ts";
import { Card, cardName } from "./Card.tsx";
import { t } from "./messages.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

interface Props {
  chosen: readonly string[];
  /** Called for a chosen card too, which is how it is taken back. */
  onPick(card: string): void;
}

/** The whole deck to tap. It is one tab stop, and the arrow keys move within it. */
export function CardPicker({ chosen, onPick }: Props) {
  const [current, setCurrent] = useState(0);

  function move(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
    buttons[current + step]?.focus();
  }

  return (
    <div class="picker" role="group" aria-label={t("deck")} onKeyDown={move}>
      {DECK.map((card, index) => (
        <button
          key={card}
          type="button"
          tabIndex={index === current ? 0 : -1}
          aria-label={cardName(card)}
          aria-pressed={chosen.includes(card)}
          onFocus={() => setCurrent(index)}
          onClick={() => onPick(card)}
        >
          <Card card={card} />
        </button>
      ))}
    </div>
  );
}
