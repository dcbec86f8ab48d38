import { useState } from "preact/hooks";
import { MAX_CLUB_NAME, MAX_NAME } from "../lib/constants.gen.ts";
import { navigate } from "../lib/router.ts";
import { ActionButton, ConfirmedButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Caption, Listings } from "../ui/links.tsx";
import { asTyped, useClub } from "./club.ts";
import { t } from "./messages.ts";
import { NameButton } from "./NameButton.tsx";
import type { ClubCommand, ListedPerson, Role } from "./types.gen.ts";

const RANKS: Partial<Record<Role, number>> = { owner: 3, manager: 2, member: 1 };

function rankOf({ role }: { role: Role | null }): number {
  return (role && RANKS[role]) ?? 0;
}

export function Members() {
  const { people } = useClub();
  const [chosen, choose] = useState("");
  const managed = people.find(({ player }) => player === chosen);
  const members = people.filter(rankOf).sort((a, b) => rankOf(b) - rankOf(a));
  const former = people.filter((person) => !rankOf(person) && person.role !== "applicant");
  const list = (title: string, listed: ListedPerson[]) => (
    <Listings title={title}>
      {listed.map((person) => (
        <PersonRow
          key={person.player}
          person={person}
          onManage={() => choose(person.player)}
        />
      ))}
    </Listings>
  );
  return (
    <>
      {list(t("memberCount", { count: members.length }), members)}
      {former.length > 0 && list(t("former"), former)}
      <ClubOptions isAlone={members.length === 1} />
      {managed && <Managing person={managed} onClose={() => choose("")} />}
    </>
  );
}

function PersonRow({ person, onManage }: { person: ListedPerson; onManage(): void }) {
  const club = useClub(), { player, name, role, merged_into } = person;
  const into = club.people.find(({ player }) => player === merged_into)?.name ?? "";
  const details = [role && t(`role.${role}`, { into }), player === club.player && t("you")];
  return (
    <div class="listing club-row">
      <Caption title={name} details={details} />
      {club.manages && rankOf(person) < rankOf(club) && (
        <IconButton icon="more" label={t("manage", { name })} onClick={onManage} />
      )}
    </div>
  );
}

function Managing({ person, onClose }: { person: ListedPerson; onClose(): void }) {
  const club = useClub(), { player, name, role } = person;
  const order = (command: ClubCommand) => () => club.send(command).then(onClose);
  const button = (label: string, command: ClubCommand) => (
    <ActionButton action={order(command)}>{label}</ActionButton>
  );
  const confirmed = (what: "remove" | "makeOwner", command: ClubCommand) => (
    <ConfirmedButton
      label={t(what)}
      question={t(`ask.${what}`, { name })}
      consequence={t(`then.${what}`)}
      action={order(command)}
    />
  );
  return (
    <Dialog title={name} onClose={onClose}>
      {role === "merged" ? button(t("unmerge"), { type: "unmerge", player }) : (
        <>
          {club.role === "owner" && rankOf(person) > 0 && (
            <>
              {role === "manager"
                ? button(t("makeMember"), { type: "appoint", player, role: "member" })
                : button(t("makeManager"), { type: "appoint", player, role: "manager" })}
              {confirmed("makeOwner", { type: "appoint", player, role: "owner" })}
            </>
          )}
          {role === "removed"
            ? button(t("readmit"), { type: "admit", player })
            : confirmed("remove", { type: "remove", player })}
          <Merging person={person} onClose={onClose} />
        </>
      )}
    </Dialog>
  );
}

function Merging({ person, onClose }: { person: ListedPerson; onClose(): void }) {
  const { people, send } = useClub(), { player, name } = person;
  const others = people.filter((other) => rankOf(other) && other.player !== player);
  const [into, setInto] = useState(laterNamesake(person, people));
  return (
    <Form
      submit={t("merge")}
      onSubmit={() => send({ type: "merge", player, into }).then(onClose)}
    >
      <h3>{t("samePerson")}</h3>
      <p class="muted">{t("mergeHow", { name })}</p>
      <Field label={t("mergeInto")}>
        <select required value={into} onChange={(event) => setInto(event.currentTarget.value)}>
          <option value="" />
          {others.map(({ player, name }) => <option key={player} value={player}>{name}</option>)}
        </select>
      </Field>
    </Form>
  );
}

/** Whom this person has most likely become: the last member to join under the same name. */
function laterNamesake(person: ListedPerson, people: ListedPerson[]): string {
  const likeness = ({ name }: ListedPerson) => asTyped(name).toLowerCase();
  const last = people.filter(rankOf).findLast((other) => likeness(other) === likeness(person));
  return last && last.player !== person.player ? last.player : "";
}

function ClubOptions({ isAlone }: { isAlone: boolean }) {
  const { name, ownName, role, manages, send } = useClub();
  const naming = { label: t("name"), submit: t("save"), required: true };
  return (
    <div class="row">
      <NameButton
        {...naming}
        title={t("changeName")}
        most={MAX_NAME}
        label={t("yourName")}
        value={ownName}
        onName={(name) => send({ type: "change_name", name })}
      />
      {manages && (
        <NameButton
          {...naming}
          title={t("renameClub")}
          most={MAX_CLUB_NAME}
          value={name}
          onName={(name) => send({ type: "rename", name })}
        />
      )}
      {(role !== "owner" || isAlone) && (
        <ConfirmedButton
          label={t("leave")}
          question={t("ask.leave", { name })}
          consequence={t(isAlone ? "then.leaveLast" : "then.leave")}
          action={() => send({ type: "leave" }).then(() => navigate("/"))}
        />
      )}
    </div>
  );
}
