import { useState } from "preact/hooks";
import type { Action } from "../lib/protocol.gen.ts";
import { ActionBar } from "../table/ActionBar.tsx";
import { Idle } from "./Idle.tsx";
import { t } from "./messages.ts";
import { isMyTurn, useRoom } from "./room.ts";

/** The strip under the table: the buttons for one's turn, or what one can do meanwhile. */
export function Dock() {
  const room = useRoom();
  const { you: { options, seat }, turn, hand, scene, settled, online, memory: { bet } } = room;
  const moment = `${hand.number}.${hand.events.length}`;
  const [answered, setAnswered] = useState<number | null>(null);
  const asked = isMyTurn(room) && settled && turn?.id !== answered;

  async function act(action: Action) {
    setAnswered(turn!.id);
    if (!await room.tell({ type: "act", turn: turn!.id, action })) setAnswered(null);
  }

  return (
    <div class="dock" inert={!online}>
      {asked && online && options && scene && seat !== null
        ? (
          <ActionBar
            options={options}
            scene={scene}
            seat={seat}
            onAct={act}
            size={bet.value.moment === moment ? bet.value.size : undefined}
            onSize={(size) => bet.value = { moment, size }}
          />
        )
        : <Idle />}
      <span class="visually-hidden" role="alert">{asked && t("yourTurn")}</span>
    </div>
  );
}
