import { t } from "./messages.ts";
import type { Season } from "./types.gen.ts";

export function seasonName({ name }: Season, number: number): string {
  return name || t("seasonNumber", { number });
}
