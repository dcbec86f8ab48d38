import { useState } from "preact/hooks";
import { api, useLoaded } from "../lib/api.ts";
import { ConfirmedButton, Opener } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/fields.tsx";
import { SharedLink } from "../ui/SharedLink.tsx";
import { Pending } from "../ui/states.tsx";
import { useClub } from "./club.ts";
import { t } from "./messages.ts";
import type { ClubLink } from "./types.gen.ts";

const KINDS = ["invitation", "link"] as const;

export function InviteButton() {
  return <Opener label={t("invite")}>{(close) => <Invite onClose={close} />}</Opener>;
}

/** Every member may pass on the club's link. Only managers have the invitation. */
function Invite({ onClose }: { onClose(): void }) {
  const { path, manages, send } = useClub();
  const [kind, setKind] = useState(KINDS[manages ? 0 : 1]);
  const { data, error, reload } = useLoaded(kind, () => api<ClubLink>(`${path}/${kind}`));
  return (
    <Dialog title={t("invite")} onClose={onClose}>
      {manages && (
        <Segmented
          label={t("kindOfLink")}
          value={kind}
          options={KINDS.map((each) => [each, t(each)])}
          onChange={setKind}
        />
      )}
      <p class="muted">{t(`about.${kind}`)}</p>
      {data
        ? <SharedLink url={data.url} qr={data.qr} localOnly={data.local_only} />
        : <Pending error={error} retry={reload} />}
      {kind === "invitation" && (
        <ConfirmedButton
          label={t("replaceInvitation")}
          question={t("ask.replaceInvitation")}
          consequence={t("then.replaceInvitation")}
          action={() => send({ type: "replace_invitation" }).then(reload)}
        />
      )}
    </Dialog>
  );
}
