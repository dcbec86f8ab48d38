import { api, useLoaded } from "../lib/api.ts";
import { Refused } from "../lib/errors.ts";
import { useKeys } from "../lib/keys.ts";
import { navigate, query, segments } from "../lib/router.ts";
import { useTitle } from "../lib/title.ts";
import { browserHand } from "../library/browser-files.ts";
import { linkTo, routeOf } from "../library/filter.ts";
import { IconButton } from "../ui/Icon.tsx";
import { BackLink } from "../ui/links.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { chosenOrder } from "./order.ts";
import { t } from "./replay-messages.ts";
import { Replayer } from "./Replayer.tsx";
import type { HandToReplay, LibraryHand, Neighbours } from "./types.gen.ts";
import { formatTime, gameOf, handName } from "./wording.ts";

const KEY_DIGITS = 16;

export function ReplayPage() {
  const [, id, number] = segments.value, order = chosenOrder();
  const path = linkTo(`/${segments.value.join("/")}`, { order });
  const { data, error, reload } = useLoaded(path, () => load(id, number));
  const list = linkTo("/hands", { order });
  const hand = data?.summary;
  const title = hand?.id ? handName(hand.id) : t("replay");
  const lost = error instanceof Refused && error.status === 404;
  useTitle(title);
  return (
    <div class="page replay">
      <header>
        <BackLink href={list} label={t("toList")} />
        <div>
          <h1>{title}</h1>
          <p class="muted">
            {hand && [gameOf(hand), formatTime(hand.time), hand.table].filter(Boolean).join(" · ")}
          </p>
        </div>
        {data?.neighbours && <Steps {...data.neighbours} />}
      </header>
      <Failure error={error} retry={lost ? undefined : reload} />
      {data
        ? <Replayer key={path} {...data} openAt={Number(query.value.get("event"))} />
        : !error && <Loading />}
    </div>
  );
}

/** A hand of the library by its key, of the room by its id, or of a file in this browser. */
function load(id: string, number?: string): Promise<HandToReplay & Partial<LibraryHand>> {
  if (number) return browserHand(id, Number(number) - 1);
  if (id.length !== KEY_DIGITS) return api(`/api/hands/${id}`);
  return api(routeOf(`hands/${id}`, { order: chosenOrder() }));
}

function Steps({ place, total, ...keys }: Neighbours) {
  const [previous, next] = [keys.previous, keys.next].map((key) => {
    const path = linkTo(`/hands/${key}`, { order: chosenOrder() });
    return key ? () => navigate(path, { replace: true }) : undefined;
  });
  useKeys({ p: previous, n: next });
  return (
    <nav>
      <IconButton
        icon="back"
        label={t("previousHand")}
        disabled={!previous}
        repeats
        onClick={() => previous?.()}
      />
      <small class="muted">{t("place", { number: place + 1, total })}</small>
      <IconButton
        icon="next"
        label={t("nextHand")}
        disabled={!next}
        repeats
        onClick={() => next?.()}
      />
    </nav>
  );
}
