import { useEffect, useRef, useState } from "preact/hooks";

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

/** The seconds since a moment, counted up on the screen. */
export function useElapsed(since: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (Date.now() - since) / 1000;
}

interface Countdown {
  seconds: number;
  /** When `seconds` was true. */
  at: number;
  running: boolean;
  online: boolean;
}

/** A server's clock stops while the server is down, so this stands while we cannot hear from it. */
export function useSecondsLeft({ seconds, at, running, online }: Countdown): number {
  const elapsed = useElapsed(at), left = useRef(seconds);
  if (online) left.current = seconds - (running ? elapsed : 0);
  return left.current;
}
