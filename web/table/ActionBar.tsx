import { useState } from "preact/hooks";
import { useSpareFocus } from "../lib/focus.ts";
import type { Action, Options } from "../lib/protocol.gen.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { TurnButton } from "./TurnButton.tsx";
import { t } from "./messages.ts";
import { formatChips } from "./names.ts";
import type { Scene } from "./scene.ts";
import { Sizer } from "./Sizer.tsx";

interface Props {
  options: Options;
  scene: Scene;
  seat: number;
  onAct(action: Action): void;
  /** The size that was chosen for this turn, before the buttons last went away. */
  size?: number;
  onSize?(size: number): void;
}

/** The buttons for one turn. */
export function ActionBar(props: Props) {
  const bar = useSpareFocus<HTMLDivElement>();
  const Buttons = { bet: Betting, show: Showing, run: Running }[props.options.asks];
  return (
    <div ref={bar} tabIndex={-1} class="action-bar" role="group" aria-label={t("yourTurn")}>
      <Buttons key={props.scene.event} {...props} />
    </div>
  );
}

function Betting({ options, scene, seat, onAct, size, onSize }: Props) {
  const { call, min_raise_to: least, max_raise_to: most } = options;
  const { bet, stack } = scene.seats[seat];
  const [amount, setAmount] = useState(size ?? least ?? 0);
  const [doubting, setDoubting] = useState(false);
  const mayRaise = least !== null && most !== null;
  const legal = mayRaise && Number.isInteger(amount) && least <= amount && amount <= most;
  const raise = () => legal && onAct({ type: "raise_to", amount });
  const opens = bet + call === 0;
  return (
    <>
      {mayRaise && least < most && (
        <Sizer
          {...{ scene, seat, call, least, most, amount }}
          onChange={(amount) => {
            setAmount(amount);
            onSize?.(amount);
          }}
          onEnter={raise}
        />
      )}
      <div class="actions">
        <TurnButton
          label={t("fold")}
          shortcut="f"
          tone="fold"
          onPress={() => call ? onAct({ type: "fold" }) : setDoubting(true)}
        />
        <TurnButton
          label={t(call === 0 ? "check" : call === stack ? "callAllIn" : "call")}
          amount={call ? formatChips(call) : undefined}
          shortcut="c"
          tone="call"
          onPress={() => onAct({ type: call ? "call" : "check" })}
        />
        {mayRaise && (
          <TurnButton
            label={t(amount === bet + stack ? "allIn" : opens ? "makeBet" : "raiseTo")}
            amount={legal ? formatChips(amount) : `${formatChips(least)}–${formatChips(most)}`}
            shortcut="r"
            tone="raise"
            disabled={!legal}
            onPress={raise}
          />
        )}
      </div>
      {doubting && <FreeCheck onAct={onAct} onClose={() => setDoubting(false)} />}
    </>
  );
}

function FreeCheck({ onAct, onClose }: Pick<Props, "onAct"> & { onClose(): void }) {
  return (
    <Dialog title={t("freeCheck")} onClose={onClose}>
      <div class="columns">
        <button type="button" class="button primary" onClick={() => onAct({ type: "check" })}>
          {t("checkInstead")}
        </button>
        <button type="button" class="button danger" onClick={() => onAct({ type: "fold" })}>
          {t("foldAnyway")}
        </button>
      </div>
    </Dialog>
  );
}

function Showing({ options, scene, onAct }: Props) {
  const alone = scene.seats.filter((seat) => !seat.out).length === 1;
  return (
    <>
      <p>{t(alone ? "askShowAlone" : options.should_show ? "askShowWinner" : "askShowBeaten")}</p>
      <div class="actions">
        <TurnButton label={t("muck")} shortcut="m" onPress={() => onAct({ type: "muck" })} />
        <TurnButton label={t("show")} shortcut="s" onPress={() => onAct({ type: "show" })} />
      </div>
    </>
  );
}

function Running({ onAct }: Props) {
  const run = (times: 1 | 2) => () => onAct({ type: "run", times });
  return (
    <>
      <p>{t("askRun")}</p>
      <div class="actions">
        <TurnButton label={t("runOnce")} shortcut="1" onPress={run(1)} />
        <TurnButton label={t("runTwice")} shortcut="2" tone="call" onPress={run(2)} />
      </div>
    </>
  );
}
