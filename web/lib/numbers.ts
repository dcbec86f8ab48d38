/** Plain digits, or groups of three with the same mark between them. */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([.,'’ 。])\d{3}(\2\d{3})*)$/;

/**
 * Reads a whole number as any language prints or types it: 2075, 2,075, 2.075, 2 075 or ２０７５.
 * Anything else, such as 20.5, is NaN and never a guess.
 */
export function readWholeNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return WHOLE_NUMBER.test(plain) ? Number(plain.replace(/\D/g, "")) : NaN;
}

/** The class that colours a result. */
export function gainOrLoss(amount: number): string {
  return amount > 0 ? "gain" : amount < 0 ? "loss" : "muted";
}
