import type { ComponentChildren } from "preact";
import { useTitle } from "../lib/title.ts";

interface Props {
  title: string;
  lead?: string;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page's column and heading, which also names the tab. */
export function Page({ title, lead, actions, children }: Props) {
  useTitle(title);
  return (
    <div class="page stack">
      <header class="page-heading">
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
