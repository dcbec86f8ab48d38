/** The deck, and cards as people write them. */
export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."shdc"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const BOARD_SIZES = { preflop: 0, flop: 3, turn: 4, river: 5 };

const SIGNS: Record<string, string> = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/** The cards that a text names, or null if it holds anything else, as a range does. */
export function cardsIn(text: string): string[] | null {
  const plain = text.normalize("NFKC").replace(/[\s\ufe0e\ufe0f]/g, "").replaceAll("10", "T")
    .replace(/[♣♦♥♠]/g, (sign) => SIGNS[sign]);
  if (!/^([2-9tjqka][cdhs])*$/i.test(plain)) return null;
  return plain.match(/../g)?.map(([rank, suit]) => rank.toUpperCase() + suit.toLowerCase()) ?? [];
}

export function randomCards(count: number, except: string[] = []): string[] {
  const left = DECK.filter((card) => !except.includes(card));
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  return Array.from({ length: count }, draw);
}
