import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../ui/Card.tsx";
import { VERBATIM } from "../ui/fields.tsx";

interface Props {
  label: string;
  placeholder: string;
  text: string;
  /** Null while the text is a range. */
  cards: string[] | null;
  places: number;
  /** Whether a tapped card comes here. */
  active: boolean;
  /** Cards are being tapped into it, so it keeps itself in view. */
  followed: boolean;
  invalid?: boolean;
  action?: ComponentChildren;
  children?: ComponentChildren;
  onActivate(): void;
  onInput(text: string): void;
}

/** A box for a hand, the board or the dead cards: its text, and the cards that it names. */
export function Entry(props: Props) {
  const { label, cards, places, active, onActivate } = props;
  const empty = cards ? Math.max(places - cards.length, 0) : 0;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (props.followed) section.current!.scrollIntoView({ block: "nearest" });
  });
  return (
    <section
      ref={section}
      class="odds-entry"
      aria-label={label}
      data-active={active}
      data-invalid={props.invalid}
      onClick={onActivate}
    >
      <div class="odds-entry-top">
        <label class="field">
          <span>{label}</span>
          <input
            value={props.text}
            placeholder={props.placeholder}
            aria-invalid={props.invalid}
            {...VERBATIM}
            onFocus={onActivate}
            onInput={(event) => props.onInput(event.currentTarget.value)}
          />
        </label>
        <span class="cards">
          {cards?.map((card, index) => <Card key={index} card={card} />)}
          {Array.from(
            { length: empty },
            (_, index) => <span key={-1 - index} class="odds-place" />,
          )}
        </span>
        {props.action}
      </div>
      {props.children}
    </section>
  );
}
