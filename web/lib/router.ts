import { batch, computed, signal } from "@preact/signals";

const RETRY_MS = 1000;

const address = signal(new URL(location.href));

/** The path's parts: ["hands", "12"] at /hands/12. */
export const segments = computed(() => address.value.pathname.split("/").filter(Boolean));
export const query = computed(() => address.value.searchParams);
export const fragment = computed(() => new URLSearchParams(address.value.hash.slice(1)));
/** Names this entry of the tab's history. A reload and the Back button come to the same visit. */
export const visit = signal(nameVisit());

/** Pages see the new address at once, so one may keep what is typed there and nowhere else. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) {
    address.value = new URL(to, location.href);
    showAddress();
  } else {
    // A link to where we are starts afresh, but leaves the Back button no step that does nothing.
    if (new URL(to, location.href).href === location.href) history.replaceState(null, "");
    else history.pushState(null, "", to);
    scrollTo(0, 0);
    arrive();
  }
}

/** Browsers refuse a page that changes its address too often, as a held key does. */
function showAddress(): void {
  if (location.href === address.peek().href) return;
  try {
    history.replaceState(history.state, "", address.peek());
  } catch {
    // Some throw, and others only ignore it.
  }
  if (location.href !== address.peek().href) setTimeout(showAddress, RETRY_MS);
}

function arrive(): void {
  batch(() => {
    address.value = new URL(location.href);
    visit.value = nameVisit();
  });
}

function nameVisit(): string {
  if (!history.state) history.replaceState(Math.random().toString(36).slice(2), "");
  return history.state;
}

/** Makes plain links between our pages work without loading the app again. */
export function followLinks(): void {
  addEventListener("popstate", arrive);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToPage(link)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  const download = link.hasAttribute("download") || link.pathname.startsWith("/api/");
  const anchor = link.getAttribute("href")?.startsWith("#");
  return link.origin === location.origin && !link.target && !download && !anchor;
}
