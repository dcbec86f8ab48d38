import { useEffect, useState } from "preact/hooks";
import { ToClub } from "../club/joining.tsx";
import { explainRefusal, Refused } from "../lib/errors.ts";
import { navigate, segments } from "../lib/router.ts";
import { noteChange } from "../lobby/recent.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { Connection } from "./connection.ts";
import { keptLog, memoryOf } from "./memory.ts";
import { t } from "./messages.ts";
import "./error-messages.ts";
import { PlayScreen } from "./PlayScreen.tsx";
import { reduce, type State } from "./state.ts";

export function PlayPage() {
  const id = segments.value[1] ?? "unknown";
  return <Joining key={id} id={id} />;
}

function Joining({ id }: { id: string }) {
  const [state, setState] = useState<State | null>(null);
  const [memory] = useState(() => memoryOf(id));
  const [connection] = useState(() =>
    new Connection(
      `/api/tables/${id}`,
      (news) => setState((before) => reduce(before, news, keptLog(id))),
    )
  );
  useEffect(() => connection.open(), []);

  const refusal = connection.refusal.value;
  const gone = refusal?.code === "no_such_table";
  useEffect(() => {
    if (gone) noteChange(id);
  }, [gone]);

  // A tournament goes on without a table that is damaged, and its lobby gives out the new seats.
  const goesOn = refusal?.code === "damaged_table" && state?.table.tournament?.directed?.id;
  useEffect(() => {
    if (goesOn) navigate(`/tournaments/${goesOn}`, { replace: true });
  }, [goesOn]);

  if (gone) return <NotFound title={explainRefusal(refusal)} />;
  if (refusal?.code === "members_only") return <ToClub path={`/api/tables/${id}`} />;
  if (state && !refusal) return <PlayScreen {...{ state, connection, memory }} />;
  return (
    <div class="joining">
      {refusal
        ? <Failure error={new Refused(refusal)} retry={() => location.reload()} />
        : <Loading label={t("joining")} />}
      <a href="/">{t("lobby")}</a>
    </div>
  );
}
