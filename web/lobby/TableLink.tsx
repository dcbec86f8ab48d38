import type { Settings } from "../lib/protocol.gen.ts";
import { Listing } from "../ui/links.tsx";
import { gameDetails, tableName } from "./settings.ts";

interface Props {
  id: string;
  settings: Settings;
  is_tournament?: boolean;
  children: string | string[];
}

export function TableLink({ id, settings, is_tournament, children }: Props) {
  const details = [...gameDetails(settings, is_tournament), children].flat();
  const href = is_tournament ? `/tournaments/${id}` : `/t/${id}`;
  return <Listing href={href} title={tableName(settings)} details={details} />;
}
