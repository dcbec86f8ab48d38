/** The viewer's own part: entering, their place, and the way to their table. */
import { prefs } from "../lib/prefs.ts";
import { NameField } from "../lobby/NameField.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { Form } from "../ui/Form.tsx";
import { useLobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { entryLabel, ownPlace } from "./wording.ts";

export function Entry({ atTable }: { atTable?: string }) {
  const visit = useLobby();
  const { lobby, you: { rank, may_enter }, send } = visit;
  const enter = () =>
    send({ type: "enter", name: prefs.name.value, entry: (rank?.entries ?? 0) + 1 });
  if (!rank) {
    return !may_enter ? null : (
      <Form submit={entryLabel(visit)} onSubmit={enter}>
        <NameField required />
      </Form>
    );
  }
  const { name, table } = rank;
  if (lobby.began === null) {
    return lobby.phase === "finished" ? null : (
      <>
        <p role="status">{t("entered", { name })}</p>
        <ActionButton action={() => send({ type: "withdraw" })}>{t("withdraw")}</ActionButton>
      </>
    );
  }
  return (
    <>
      <p>{ownPlace(rank)}</p>
      {table && table !== atTable && <YourTableLink table={table} />}
      {may_enter && <Form submit={entryLabel(visit)} onSubmit={enter} />}
    </>
  );
}

export function YourTableLink({ table }: { table: string }) {
  return <a class="button primary" href={`/t/${table}`}>{t("toYourTable")}</a>;
}
