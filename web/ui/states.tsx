/** What stands in for content that is coming, missing or refused. */
import type { ComponentChildren } from "preact";
import { explain, Refused } from "../lib/errors.ts";
import { t } from "./messages.ts";

export function Loading({ label }: { label?: string }) {
  return <p class="loading" role="status">{label ?? t("loading")}</p>;
}

export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  return (
    <div class="notice danger" role="alert">
      <span>{explain(error)}</span>
      {retry && mayPass(error) && (
        <button type="button" class="button small" onClick={retry}>{t("retry")}</button>
      )}
    </div>
  );
}

/** The same request would be refused again if it was itself at fault. */
function mayPass(error: unknown): boolean {
  return !(error instanceof Refused && error.status === 400);
}

/** In place of an answer that has not come: the wait, or why it failed. */
export function Pending({ error, retry }: { error: unknown; retry(): void }) {
  return error ? <Failure error={error} retry={retry} /> : <Loading />;
}

export function Undo({ removed, onUndo }: { removed: string; onUndo(): void }) {
  return (
    <div class="notice" role="status">
      <span>{t("removed", { name: removed })}</span>
      <button type="button" class="button small" onClick={onUndo}>{t("undo")}</button>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
