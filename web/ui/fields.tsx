import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { NumberInput } from "./NumberInput.tsx";

/** For a box that takes cards, a range or a code, which a phone's keyboard must not improve. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  // In lower case Preact would set the element's property, to which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface FieldProps {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

/** A label above one input or select. */
export function Field({ label, hint, children }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface Bound<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface ChoiceProps<T> extends Bound<T> {
  options: readonly (readonly [value: T, label: string])[];
}

/** A few choices side by side. */
export function Segmented<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segmented">
        {options.map(([option, text], index) => (
          <label key={index}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <Field label={label}>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => <option key={index} value={index}>{text}</option>)}
      </select>
    </Field>
  );
}

export function Toggle({ label, value, onChange }: Bound<boolean>) {
  return (
    <label class="toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface NumberProps extends Bound<number> {
  min: number;
  max: number;
  hint?: string;
}

/** A whole number. It is NaN while the box holds none, and then its form will not submit. */
export function NumberField({ label, hint, ...number }: NumberProps) {
  return (
    <Field label={label} hint={hint}>
      <NumberInput required {...number} />
    </Field>
  );
}

export interface TextProps {
  label: string;
  most: number;
  value: string;
  required?: boolean;
}

export function TextField(
  { label, most, onChange, ...input }: TextProps & { onChange(text: string): void },
) {
  return (
    <Field label={label}>
      <input {...input} maxLength={most} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

/** A moment in Unix seconds, shown in the reader's time zone. It is null while the box is empty. */
export function MomentField(
  { label, hint, value, onChange }: Bound<number | null> & { hint?: string },
) {
  return (
    <Field label={label} hint={hint}>
      <input
        type="datetime-local"
        min="2000-01-01T00:00"
        max="2099-12-31T23:59"
        defaultValue={value === null ? "" : localTime(value)}
        onInput={({ currentTarget: { value } }) =>
          onChange(value ? new Date(value).getTime() / 1000 : null)}
      />
    </Field>
  );
}

function localTime(seconds: number): string {
  const minutesBehind = new Date(1000 * seconds).getTimezoneOffset();
  return new Date(1000 * (seconds - 60 * minutesBehind)).toISOString().slice(0, 16);
}
