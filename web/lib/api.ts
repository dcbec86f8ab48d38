import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "./errors.ts";

interface Call {
  method?: string;
  /** Sent as JSON, but for a file or a form, which goes as it is. Makes the call a POST. */
  body?: unknown;
  signal?: AbortSignal;
}

/** A proxy in front of the room refuses with a status alone. */
const PROXY_ERRORS: Record<number, string> = {
  408: "too_slow",
  413: "too_large_for_proxy",
  502: "offline",
  503: "busy",
  504: "busy",
};

/** Calls a JSON route. Throws `Refused`, which `explain` and `<Failure>` put into words. */
export async function api<T>(path: string, { method, body, signal }: Call = {}): Promise<T> {
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    signal,
    ...encoded(body),
  }).catch((error) => {
    throw signal?.aborted ? error : new Refused({ code: "offline" });
  });
  const answer = await response.json().catch(() => null);
  signal?.throwIfAborted();
  if (!response.ok) {
    const code = PROXY_ERRORS[response.status] ?? "unexpected";
    throw new Refused(answer?.error ?? { code }, response.status);
  }
  return answer;
}

function encoded(body: unknown): RequestInit {
  if (body === undefined || body instanceof Blob || body instanceof FormData) return { body };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

export interface Loaded<T> {
  /** The latest answer, which stays while the next one loads. */
  data?: T;
  error?: unknown;
  loading: boolean;
  reload(): void;
}

/** Calls a route whenever the path or the body changes; a null path calls nothing. */
export function useApi<T>(path: string | null, body?: unknown): Loaded<T> {
  const key = path === null ? null : JSON.stringify([path, body]);
  return useLatest(key, (signal) => api<T>(path!, { body, signal }));
}

/** Loads again whenever the key changes. Unlike `useApi`, it never gives another key's answer. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const loaded = useLatest(key, load);
  return loaded.loading ? { ...loaded, data: undefined } : loaded;
}

function useLatest<T>(key: string | null, load: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ asked?: string; data?: T; error?: unknown }>({});
  const asked = `${attempt} ${key}`;
  useEffect(() => {
    if (key === null) return setLast({});
    const call = new AbortController();
    load(call.signal).then(
      (data) => call.signal.aborted || setLast({ asked, data }),
      (error) => call.signal.aborted || setLast({ asked, error }),
    );
    return () => call.abort();
  }, [asked]);
  return {
    data: last.data,
    error: last.asked === asked ? last.error : undefined,
    loading: key !== null && last.asked !== asked,
    reload: () => setAttempt((count) => count + 1),
  };
}

/**
 * Asks again every so often while the page is in view, and as soon as it comes back into view.
 * A failure leaves the last answer, and any dialog that shows it, in place.
 */
export function useKeptFresh<T>(path: string | null, milliseconds: number): Loaded<T> {
  const loaded = useApi<T>(path), latest = useRef<T>();
  latest.current = loaded.data ?? latest.current;
  useEffect(() => {
    if (path === null || loaded.loading) return;
    const refresh = () => document.hidden || loaded.reload();
    const timer = setInterval(refresh, milliseconds);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [path, loaded.loading]);
  return { ...loaded, data: latest.current };
}
