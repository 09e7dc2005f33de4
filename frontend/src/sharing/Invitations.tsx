import { UserRoundPlus } from "lucide-react";
import { useState } from "react";
import { answer, api } from "../api/client";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { LinkField } from "./CopyLink";
import { dateOf } from "./moments";
import { NameField } from "./NameField";
import { inTrip, type InvitationLink, type MemberRole, useAccessChange } from "./queries";
import { useSharingWords } from "./words";

const ROLES = ["editor", "viewer"] as const;

interface Props {
  id: string;
  /** Whether the owner has said what to call them, which an invitation needs. */
  named: boolean;
  invitations: readonly InvitationLink[];
}

export function Invitations({ id, named, invitations }: Props) {
  const t = useWords();
  const w = useSharingWords();
  const change = useAccessChange(id);
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState<MemberRole>();
  const [made, setMade] = useState<MemberRole>();
  const free = ROLES.filter((role) => !invitations.some((invitation) => invitation.role === role));
  const role = free.find((each) => each === chosen) ?? free[0];

  async function invite(role: MemberRole) {
    if (!named) await answer(api.PATCH("/api/v1/trips/{id}/people/me/", { ...inTrip(id), body: { name } }));
    await answer(api.POST("/api/v1/trips/{id}/invitations/", { ...inTrip(id), body: { role } }));
    setMade(role);
  }
  const revoke = (role: MemberRole) =>
    answer(api.DELETE("/api/v1/trips/{id}/invitations/{role}/", { params: { path: { id, role } } }));

  return (
    <>
      {invitations.map(({ role, url, expires_at }) => (
        <div key={url} className="invitation">
          <div className="row spread">
            <p>
              <b>{w.invitation[role]}</b> <span className="faint">{w.until(dateOf(expires_at, t))}</span>
            </p>
            <button
              className="button quiet small danger"
              aria-label={w.revokeNamed(w.invitation[role])}
              disabled={change.isPending}
              onClick={() => change.mutate(() => revoke(role))}
            >
              {w.revoke}
            </button>
          </div>
          <LinkField url={url} label={w.invitation[role]} fresh={role === made} />
        </div>
      ))}
      {change.error && <Failure error={change.error} />}
      {role && (
        <Form className="row fields" onSend={() => change.mutate(() => invite(role))}>
          {!named && <NameField value={name} onChange={setName} />}
          <label className="field">
            <span>{w.inviteAs}</span>
            <select className="input" value={role} onChange={(event) => setChosen(event.target.value as MemberRole)}>
              {free.map((each) => (
                <option key={each} value={each}>
                  {w.roles[each]}
                </option>
              ))}
            </select>
          </label>
          <button className={invitations.length > 0 ? "button" : "button primary"} disabled={change.isPending}>
            <UserRoundPlus size={16} /> {w.invite}
          </button>
        </Form>
      )}
    </>
  );
}
