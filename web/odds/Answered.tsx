import type { ComponentChildren } from "preact";
import { useApi } from "../lib/api.ts";
import { formatPercent } from "../lib/i18n.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { t } from "./study-messages.ts";

interface Props<T> {
  path: string;
  body: unknown;
  children(answer: T): ComponentChildren;
}

/** Asks a route, and draws its answer. An answer to an earlier question is never shown. */
export function Answered<T>({ path, body, children }: Props<T>) {
  const answer = useApi<T>(path, body);
  if (answer.loading) return <Loading />;
  return (
    <>
      {answer.data ? children(answer.data) : <Failure error={answer.error} retry={answer.reload} />}
    </>
  );
}

/** A sentence for a sampled answer, and nothing for an exact one. */
export function samplingNote({ exact, std_error }: { exact: boolean; std_error: number }): string {
  return exact ? "" : t("sampled", { error: formatPercent(std_error, 2) });
}
