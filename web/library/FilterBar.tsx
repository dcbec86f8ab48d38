import type { ComponentChildren } from "preact";
import type { Flag } from "../hands/types.gen.ts";
import { api } from "../lib/api.ts";
import { FREQUENCIES, HAND_GROUPS, POSITIONS } from "../lib/constants.gen.ts";
import { usePlace } from "../lib/place.ts";
import { Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Select, VERBATIM } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { change, type Filter, filter, type Part, PARTS, routeOf, STREETS } from "./filter.ts";
import { t } from "./label-messages.ts";
import { labelOf } from "./labels.ts";
import { overview } from "./library.ts";
import { RangeHint } from "./RangeHint.tsx";

const FACETS = ["unit", "site", "game", "structure", "stakes", "seats"] as const;
const FLAGS: Flag[] = ["won", "lost", "all_in", "saw_flop", ...FREQUENCIES];
const LINES_BEFORE_FLOP = ["f", "x", "c", "cf", "cc", "cr", "r", "rf", "rc", "rr"];
const LINES = ["x", "xf", "xc", "xr", "b", "bf", "bc", "br", "f", "c", "r"];
const NOTHING: Filter = Object.fromEntries(PARTS.map((part) => [part, undefined]));

interface Props {
  /** Parts that the page shows in a way of its own, or has no use for. */
  except?: Part[];
  /** More buttons. */
  children?: ComponentChildren;
}

/** The button that opens the filter, and each part of it that is set, to be tapped away. */
export function FilterBar({ except = [], children }: Props) {
  const parts = PARTS.filter((part) => part in filter.value && !except.includes(part));
  return (
    <div class="row filter-bar">
      <Opener label={t("filter")} icon="filter">
        {(close) => (
          <Dialog title={t("filter")} onClose={close}>
            <FilterForm onDone={close} />
          </Dialog>
        )}
      </Opener>
      {children}
      {parts.map((part) => (
        <button
          key={part}
          type="button"
          class="filter-chip"
          onClick={() => change({ [part]: undefined })}
        >
          <span class="visually-hidden">{t("takeAway")}</span>
          <span class="muted">{t(`part.${part}`)}</span>
          <bdi>{labelOf(part, filter.value[part]!)}</bdi>
          <Icon name="close" />
        </button>
      ))}
      {parts.length > 1 && (
        <button
          type="button"
          class="button small quiet"
          onClick={() => change(NOTHING)}
        >
          {t("clear")}
        </button>
      )}
    </div>
  );
}

function FilterForm({ onDone }: { onDone(): void }) {
  // What is half chosen outlasts a tap beside the dialog.
  const [draft, setDraft] = usePlace(`filter/${JSON.stringify(filter.value)}`, filter.value);
  const { choices } = overview.value!;

  async function apply() {
    const wanted = { ...NOTHING, ...draft };
    await api(routeOf("hands", { ...wanted, limit: "1" })); // A slip in the range is told here.
    setDraft(filter.value);
    change(wanted);
    onDone();
  }

  const choice = (part: Part, labels: readonly string[]) => (
    <Select<string | undefined>
      key={part}
      label={t(`part.${part}`)}
      value={draft[part]}
      options={[...new Set([undefined, ...labels, draft[part]])].map((label) =>
        [label, label === undefined ? t("any") : labelOf(part, label)] as const
      )}
      onChange={(label) => setDraft({ ...draft, [part]: label })}
    />
  );
  const typed = (part: Part) => ({
    value: draft[part] ?? "",
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setDraft({ ...draft, [part]: currentTarget.value || undefined }),
  });

  return (
    <Form submit={t("apply")} onSubmit={apply}>
      <div class="columns">
        {choice("position", POSITIONS)}
        {choice("has", FLAGS)}
        {choice("group", HAND_GROUPS)}
        <Field label={t("part.range")}>
          <input
            placeholder="A2$ds"
            maxLength={1000}
            {...VERBATIM}
            {...typed("range")}
          />
        </Field>
        <RangeHint text={draft.range ?? ""} onMend={(range) => setDraft({ ...draft, range })} />
        {FACETS.filter((facet) => choices[facet].length > 1 || draft[facet] !== undefined)
          .map((facet) => choice(facet, choices[facet]))}
      </div>
      <div class="columns">
        {(["since", "until"] as const).map((part) => (
          <Field key={part} label={t(`part.${part}`)}>
            <input type="date" max="9999-12-31" {...typed(part)} />
          </Field>
        ))}
      </div>
      <details open={STREETS.some((street) => street in filter.value)}>
        <summary>{t("line")}</summary>
        <div class="columns">
          {STREETS.map((street) =>
            choice(street, street === "preflop" ? LINES_BEFORE_FLOP : LINES)
          )}
        </div>
      </details>
      <small class="muted">{t("moreFilters")}</small>
    </Form>
  );
}
