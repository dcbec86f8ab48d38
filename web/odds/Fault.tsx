import { Refused } from "../lib/errors.ts";
import type { Values } from "../lib/i18n.ts";
import { Failure } from "../ui/states.tsx";
import "./error-messages.ts";
import { Suggestion } from "./Reading.tsx";
import type { Box } from "./spot.ts";
import type { Hint } from "./types.gen.ts";

const SHOWN = 24;

/** The boxes that the server refused. A card that is used twice has two. */
export function boxesAtFault(error: unknown): Box[] {
  const { first, second, hand, box } = valuesOf(error);
  return [first, second, hand, box].filter(Boolean).map((named) =>
    typeof named === "number" ? named - 1 : named as Box
  );
}

/** Whether the server's hint is about this box's text. */
export function isHintFor(error: unknown, box: Box): boolean {
  return typeof box === "number" && valuesOf(error).hand === box + 1;
}

function valuesOf(error: unknown): Values {
  return error instanceof Refused && error.refusal.values || {};
}

interface Props {
  error: unknown;
  text: string;
  /** Missing in a box that only shares the fault, and whose text is not what a hint would mend. */
  onMend?(text: string): void;
}

/** A box's text with the place marked, what was probably meant, and what is wrong. */
export function Fault({ error, text, onMend }: Props) {
  const values = valuesOf(error), column = Number(values.column);
  const characters = [...text];
  const end = column - 1 + ([...`${values.text ?? ""}`].length || 1);
  return (
    <>
      {column > 0 && (
        <code class="odds-fault">
          {characters.slice(Math.max(column - 1 - SHOWN, 0), column - 1).join("")}
          <mark>{characters.slice(column - 1, end).join("") || " "}</mark>
          {characters.slice(end, end + SHOWN).join("")}
        </code>
      )}
      <Failure error={error} />
      {values.hint && onMend && (
        <Suggestion code={values.hint as Hint["code"]} meant={`${values.meant}`} onMend={onMend} />
      )}
    </>
  );
}
