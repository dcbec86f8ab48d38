import { useApi } from "../lib/api.ts";
import { useSettled } from "../lib/timing.ts";
import { Suggestion } from "../odds/Reading.tsx";
import type { RangesOnBoard } from "../odds/types.gen.ts";

interface Props {
  text: string;
  onMend(text: string): void;
}

/** A slip such as `A2ds` is good notation for other hands, so the filter would not refuse it. */
export function RangeHint({ text, onMend }: Props) {
  const settled = useSettled(text);
  const path = settled.trim() ? "/api/odds/ranges" : null;
  const { data, loading } = useApi<RangesOnBoard>(path, { hands: [settled] });
  const hint = data?.ranges[0].hints[0];
  return hint && settled === text && !loading ? <Suggestion {...hint} onMend={onMend} /> : null;
}
