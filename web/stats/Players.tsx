import type { Report } from "../hands/types.gen.ts";
import { usePlace } from "../lib/place.ts";
import { useSettled } from "../lib/timing.ts";
import { linkTo, YOU } from "../library/filter.ts";
import { isCalled } from "../library/labels.ts";
import { useLibrary } from "../library/library.ts";
import { Filtered } from "./Filtered.tsx";
import { Merges } from "./Merges.tsx";
import { t } from "./messages.ts";
import { Meanings, TallyTable } from "./TallyTable.tsx";

/** Everyone who was dealt into the filter's hands. */
export function Players() {
  const [typed, setTyped] = usePlace("name", "");
  const wanted = useSettled(typed.trim());
  // The server lists only those with the most hands, so it must search too.
  const search = wanted ? { search: wanted } : {};
  const loaded = useLibrary<Report>("report", { by: "player", player: undefined, ...search });
  return (
    <>
      <Filtered loaded={loaded} except={["player"]}>
        {(report) => (
          <TallyTable
            report={{ ...report, groups: report.groups.filter((it) => isCalled(it.label, wanted)) }}
            linkOf={(label) =>
              linkTo("/stats", { unit: report.unit, player: label === YOU ? undefined : label })}
          >
            <input
              type="search"
              aria-label={t("findPlayer")}
              placeholder={t("findPlayer")}
              maxLength={200}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </TallyTable>
        )}
      </Filtered>
      <Merges />
      <Meanings />
    </>
  );
}
