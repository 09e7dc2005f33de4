import { Pencil, X } from "lucide-react";
import { useState } from "react";
import { answer, api } from "../api/client";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";
import { Failure, Notice } from "../ui/Notice";
import { Avatar } from "./Avatar";
import { NameField } from "./NameField";
import { type Companion, inTrip, type MemberRole, useAccessChange } from "./queries";
import { useSharingWords } from "./words";

const MEMBER = "/api/v1/trips/{id}/people/{member}/";

export function People({ id, people, manage }: { id: string; people: readonly Companion[]; manage: boolean }) {
  const t = useWords();
  const w = useSharingWords();
  const change = useAccessChange(id);
  const [leaving, setLeaving] = useState<number | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const doomed = people.find((person) => person.id !== null && person.id === leaving);

  const setRole = (member: number, role: MemberRole) =>
    change.mutate(() => answer(api.PATCH(MEMBER, { params: { path: { id, member } }, body: { role } })));
  const remove = (member: number) =>
    change.mutate(() => answer(api.DELETE(MEMBER, { params: { path: { id, member } } })));
  const rename = (name: string) =>
    change.mutate(() => answer(api.PATCH("/api/v1/trips/{id}/people/me/", { ...inTrip(id), body: { name } })), {
      onSuccess: () => setTyped(null),
    });

  return (
    <>
      <ul className="people">
        {people.map(({ id: member, name, role, you }) => (
          <li key={member} className="row">
            <Avatar name={name} />
            <b>{you ? w.andYou(name) : name}</b>
            {you && (
              <button className="button icon small" aria-label={w.changeName} onClick={() => setTyped(name)}>
                <Pencil size={14} />
              </button>
            )}
            {manage && member !== null ? (
              <>
                <select
                  className="input"
                  aria-label={w.roleOf(name)}
                  value={role}
                  onChange={(event) => setRole(member, event.target.value as MemberRole)}
                >
                  <option value="editor">{w.roles.editor}</option>
                  <option value="viewer">{w.roles.viewer}</option>
                </select>
                <button className="button icon" aria-label={w.remove(name)} onClick={() => setLeaving(member)}>
                  <X size={16} />
                </button>
              </>
            ) : (
              <span className="faint">{w.roles[role]}</span>
            )}
          </li>
        ))}
      </ul>
      {typed !== null && (
        <Form className="row fields" onSend={() => rename(typed)}>
          <NameField value={typed} onChange={setTyped} autoFocus />
          <button className="button" disabled={change.isPending}>
            {w.save}
          </button>
        </Form>
      )}
      {doomed && leaving !== null && (
        <Notice tone="warning" role="alert">
          <p>{w.removeAsk(doomed.name)}</p>
          <span className="row">
            <button className="button small danger" disabled={change.isPending} onClick={() => remove(leaving)}>
              {w.removeDo}
            </button>
            <button className="button small" autoFocus onClick={() => setLeaving(null)}>
              {t.cancel}
            </button>
          </span>
        </Notice>
      )}
      {change.error && <Failure error={change.error} />}
    </>
  );
}
