import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Redirect } from "wouter";
import { answer, api } from "../api/client";
import { useAccount } from "../api/queries";
import { date, nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Avatar } from "./Avatar";
import { LinkPage } from "./LinkPage";
import { NameField } from "./NameField";
import { useArrival } from "./useArrival";
import { useSharingWords } from "./words";

export default function JoinPage({ token }: { token: string }) {
  const t = useWords();
  const w = useSharingWords();
  const params = { path: { token } };
  const [name, setName] = useState("");
  const visitor = useAccount().data?.user === null;
  const invitation = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => answer(api.GET("/api/v1/invitations/{token}/", { params })),
    gcTime: 0,
  });
  const join = useArrival(() => answer(api.POST("/api/v1/invitations/{token}/", { params, body: { name } })), {
    replace: true,
  });

  if (invitation.data?.trip) return <Redirect href={`/trips/${invitation.data.trip}/`} replace />;
  return (
    <LinkPage title={w.join} query={invitation}>
      {({ by, title, city, days, start, role }) => (
        <Form className="account stack" onSend={join.mutate}>
          <p className="row">
            <Avatar name={by} /> {w.invitedBy(by)}
          </p>
          <div>
            <h1>{title}</h1>
            <p className="faint">
              {[nameOf(city, t), t.units.days(days), start && date(start, t)].filter(Boolean).join(" · ")}
            </p>
          </div>
          <p>{w.aboutRole[role]}</p>
          <NameField value={name} onChange={setName} autoFocus />
          {join.error && <Failure error={join.error} />}
          <button className="button primary" disabled={join.isPending}>
            {w.join}
          </button>
          <p className="faint">
            {w.aboutName} {visitor && w.signInFirst}
          </p>
        </Form>
      )}
    </LinkPage>
  );
}
