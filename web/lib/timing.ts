import { useEffect, useState } from "preact/hooks";

const TYPING_MS = 200;

/** A value once it has stood for a moment, so that the server is not asked at every key. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Calls `again` a while after each change of `answer`, for as long as it is `wanted`. */
export function usePolling(wanted: boolean, answer: unknown, again: () => void, ms: number): void {
  useEffect(() => {
    const timer = wanted ? setTimeout(again, ms) : undefined;
    return () => clearTimeout(timer);
  }, [wanted, answer]);
}
