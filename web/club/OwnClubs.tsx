/** What the lobby shows of clubs. */
import { useApi } from "../lib/api.ts";
import { Listing } from "../ui/links.tsx";
import { t } from "./messages.ts";
import type { OwnClub } from "./types.gen.ts";

export function useOwnClubs(): OwnClub[] {
  const { data } = useApi<{ clubs: OwnClub[] }>("/api/clubs");
  return data?.clubs ?? [];
}

export function OwnClubs({ clubs }: { clubs: OwnClub[] }) {
  if (clubs.length === 0) return null;
  return (
    <>
      <h2>{t("yourClubs")}</h2>
      {clubs.map(({ id, name, role }) => (
        <Listing key={id} href={`/club/${id}`} title={name} details={[role && t(`role.${role}`)]} />
      ))}
    </>
  );
}

export function NewClubLink() {
  return <a class="button" href="/club">{t("startClub")}</a>;
}
