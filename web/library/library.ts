/** The visitor's library as a whole, and how pages ask about it. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Overview } from "../hands/types.gen.ts";
import { api, type Loaded, useApi } from "../lib/api.ts";
import { type Changes, routeOf } from "./filter.ts";

const REMEMBERED = 20;

/** Null until the server has answered. */
export const overview = signal<Overview | null>(null);
export const overviewError = signal<unknown>(null);

const otherTabs = new BroadcastChannel("omaha8.library");
/** So that Back finds a page as long as it was, and can scroll to where it stood. */
const answers = new Map<string, unknown>();
let latestCall = 0;

export async function refresh(): Promise<void> {
  const call = ++latestCall;
  try {
    const answer = await api<Overview>("/api/library");
    if (call === latestCall) [overview.value, overviewError.value] = [answer, null];
  } catch (error) {
    if (call === latestCall) overviewError.value = error;
  }
}

/** Calls a route that changes the library, and has every tab catch up. */
export async function alter<T>(name: string, method: string, body?: unknown): Promise<T> {
  const answer = await api<T>(`/api/library/${name}`, { method, body });
  await announce();
  return answer;
}

export function announce(): Promise<void> {
  otherTabs.postMessage("changed");
  return refresh();
}

/** Keeps the overview fresh for as long as the component is there. */
export function useOverview(): Overview | null {
  useEffect(() => {
    const listening = new AbortController();
    otherTabs.addEventListener("message", refresh, listening);
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), listening);
    refresh();
    return () => listening.abort();
  }, []);
  return overview.value;
}

/** A route's answer for the filter's hands. The last one stays while the next one loads. */
export function useLibrary<T>(name: string, changes: Changes = {}): Loaded<T> {
  const path = routeOf(name, { ...changes, edition: overview.value?.edition });
  const loaded = useApi<T>(path);
  if (!loaded.loading && loaded.data) {
    answers.delete(path);
    answers.set(path, loaded.data);
    if (answers.size > REMEMBERED) answers.delete(answers.keys().next().value!);
  }
  return { ...loaded, data: answers.get(path) as T ?? loaded.data };
}
