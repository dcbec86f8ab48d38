import { useState } from "preact/hooks";
import { DECK, RANKS } from "../lib/cards.ts";
import { useMedia } from "../lib/media.ts";
import { Card, cardName } from "./Card.tsx";
import { t } from "./messages.ts";

/** Here a row of thirteen cards is too fine for a finger, so the ranks run downwards. */
const PHONE = "(width < 480px), (height < 480px)";
const KEYPAD_ROWS = 7;

interface Props {
  chosen: readonly string[];
  /** Called for a chosen card too, which is how it is taken back. */
  onPick(card: string): void;
}

/** The whole deck to tap. It is one tab stop, and the arrow keys move within it. */
export function CardPicker({ chosen, onPick }: Props) {
  const [current, setCurrent] = useState(0);
  const isKeypad = useMedia(PHONE);

  function move(event: KeyboardEvent) {
    const [right, down] = isKeypad ? [RANKS.length, 1] : [1, RANKS.length];
    const step =
      { ArrowLeft: -right, ArrowRight: right, ArrowUp: -down, ArrowDown: down }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
    buttons[current + step]?.focus();
  }

  return (
    <div
      class={isKeypad ? "picker keypad" : "picker"}
      role="group"
      aria-label={t("deck")}
      onKeyDown={move}
    >
      {DECK.map((card, index) => (
        <button
          key={card}
          type="button"
          style={isKeypad ? { gridArea: placeOnKeypad(index) } : undefined}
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

/** Ace to seven are on the left and the rest on the right, with a column for each suit. */
function placeOnKeypad(index: number): string {
  const rank = index % RANKS.length, suit = Math.floor(index / RANKS.length);
  const firstColumn = rank < KEYPAD_ROWS ? 1 : 6;
  return `${1 + rank % KEYPAD_ROWS} / ${firstColumn + suit}`;
}
