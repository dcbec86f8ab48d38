/** Buttons that do something on the server, or open a dialog. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "./Confirm.tsx";
import { useAttempts } from "./Form.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { Failure } from "./states.tsx";

interface ActionProps {
  action(): Promise<unknown>;
  primary?: boolean;
  children: ComponentChildren;
}

export function ActionButton({ action, primary, children }: ActionProps) {
  const { busy, error, attempt } = useAttempts();
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-busy={busy}
        onClick={() => attempt(action)}
      >
        {children}
      </button>
      <Failure error={error} />
    </>
  );
}

interface OpenerProps {
  label: string;
  icon?: IconName;
  /** More classes for the button, such as "small". */
  look?: string;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, icon, look = "", children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => setOpen(true)}>
        {icon && <Icon name={icon} />}
        {label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}

interface ConfirmedProps extends Pick<OpenerProps, "label" | "look"> {
  /** The words on the button that confirms, if they are not the label. */
  answer?: string;
  question: string;
  consequence: string;
  action(): Promise<unknown>;
}

export function ConfirmedButton(
  { question, consequence, answer, action, ...button }: ConfirmedProps,
) {
  return (
    <Opener {...button}>
      {(close) => (
        <Confirm
          question={question}
          action={answer ?? button.label}
          onConfirm={action}
          onClose={close}
        >
          <p>{consequence}</p>
        </Confirm>
      )}
    </Opener>
  );
}
