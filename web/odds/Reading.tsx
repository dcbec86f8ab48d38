import { cardsIn } from "../lib/cards.ts";
import { formatPercent } from "../lib/i18n.ts";
import { Cards } from "../ui/Card.tsx";
import { inWords } from "./phrases.ts";
import { t } from "./range-messages.ts";
import type { Hint, RangeDescription } from "./types.gen.ts";

const SAMPLES = 3;

interface Props {
  read: RangeDescription;
  /** It is of an earlier spot, and only holds the place of the next. */
  outdated: boolean;
  onMend(text: string): void;
}

/** How a range was read: in words, with its size, a few of its hands, and any likely slip. */
export function Reading({ read, outdated, onMend }: Props) {
  // A list is often a sample of a range, so its share of all hands would mislead.
  const share = read.phrase.kind === "listed" ? "" : ` · ${formatShare(read.share)}`;
  return (
    <div class="odds-reading" inert={outdated}>
      <p class="odds-words">{inWords(read.phrase)}</p>
      <p class="muted">{t("size", { count: read.holes }) + share}</p>
      <p class="row odds-samples">
        <span class="visually-hidden">{t("suchAs")}</span>
        {read.samples.slice(0, SAMPLES).map((hand) => (
          <Cards key={hand} cards={cardsIn(hand)!} inline />
        ))}
      </p>
      {read.hints[0] && <Suggestion {...read.hints[0]} onMend={onMend} />}
    </div>
  );
}

/** What was probably meant, to be taken with one tap. */
export function Suggestion({ code, meant, onMend }: Omit<Hint, "typed"> & Pick<Props, "onMend">) {
  return (
    <div class="notice warning odds-hint" role="status">
      <span>{t(`hint.${code}`)}</span>
      <button type="button" class="button small" onClick={() => onMend(meant)}>
        {t("meant", { range: meant })}
      </button>
    </div>
  );
}

/** With the digits that it takes to tell a rare thing from nothing. */
export function formatShare(share: number): string {
  const digits = share > 0 ? Math.ceil(-Math.log10(100 * share)) : 0;
  return formatPercent(share, Math.min(Math.max(digits, 1), 5));
}
