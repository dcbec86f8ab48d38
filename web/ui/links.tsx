/** The ways from one page to another. */
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

interface TabsProps {
  label: string;
  tabs: { name: string; href: string; current: boolean }[];
}

/** Links to the parts of one page. */
export function Tabs({ label, tabs }: TabsProps) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ name, href, current }) => (
        <a key={name} href={href} aria-current={current ? "page" : undefined}>{name}</a>
      ))}
    </nav>
  );
}

export function BackLink({ href, label }: { href: string; label: string }) {
  return (
    <a class="button quiet square" href={href} aria-label={label} title={label}>
      <Icon name="return" />
    </a>
  );
}

interface CaptionProps {
  title: string;
  /** Those that are empty are left out. */
  details: (string | false | null | undefined)[];
}

/** What a listing says. A line of it breaks between its details sooner than within one. */
export function Caption({ title, details }: CaptionProps) {
  const shown = details.filter(Boolean);
  return (
    <span class="caption">
      <b>{title}</b>
      <small class="muted">
        {shown.map((detail, index) => [
          index > 0 && " ",
          <span key={index}>{detail}{index + 1 < shown.length && " ·"}</span>,
        ])}
      </small>
    </span>
  );
}

/** A row of a list that leads to a page. */
export function Listing({ href, ...caption }: CaptionProps & { href: string }) {
  return (
    <a class="listing" href={href}>
      <Caption {...caption} />
      <Icon name="next" />
    </a>
  );
}

export function Listings({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="listings">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
