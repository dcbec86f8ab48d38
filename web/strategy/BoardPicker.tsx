import { useState } from "preact/hooks";
import { cardsIn, randomCards } from "../lib/cards.ts";
import { navigate } from "../lib/router.ts";
import { t as tableText } from "../table/messages.ts";
import { Cards } from "../ui/Card.tsx";
import { CardPicker } from "../ui/CardPicker.tsx";
import { type Spot, spotAddress } from "./links.ts";
import { t } from "./messages.ts";

/** Of the street that brings the board to this size. */
export function streetName(size: number): string {
  return tableText(size === 3 ? "flop" : size === 4 ? "turn" : "river");
}

/** Deals one street, or deals it anew. The line and the other streets stay as they are. */
export function BoardPicker(
  { spot, size, onDealt }: { spot: Spot; size: number; onDealt(): void },
) {
  const [picked, setPicked] = useState<string[]>([]);
  const board = cardsIn(spot.board ?? "") ?? [];
  const before = board.slice(0, size === 3 ? 0 : size - 1), later = board.slice(size);
  const wanted = size - before.length;
  const held = [spot.hand ?? "", ...spot.hole ?? []].flatMap((hand) => cardsIn(hand) ?? []);
  const taken = [...before, ...later, ...held];

  function pick(cards: string[]) {
    if (cards.length < wanted) return setPicked(cards);
    onDealt();
    navigate(spotAddress({ ...spot, board: [...before, ...cards, ...later].join("") }));
  }

  function toggle(card: string) {
    if (taken.includes(card)) return;
    pick(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]);
  }

  function dealTheRest() {
    pick([...picked, ...randomCards(wanted - picked.length, [...taken, ...picked])]);
  }

  return (
    <>
      <div class="row spread board-so-far">
        <Cards cards={[...before, ...picked, ...Array(wanted - picked.length).fill(null)]} />
        <button type="button" class="button primary" onClick={dealTheRest}>{t("random")}</button>
      </div>
      <CardPicker chosen={[...taken, ...picked]} onPick={toggle} />
    </>
  );
}
