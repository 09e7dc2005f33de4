import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { useWords } from "../i18n/language";
import { LinkField } from "../sharing/CopyLink";
import { dateOf } from "../sharing/moments";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Field } from "./Field";
import { useAccountWords } from "./words";

export function Tokens({ email }: { email: string }) {
  const t = useWords();
  const w = useAccountWords().tokens;
  const [name, setName] = useState("");
  const list = useQuery({
    queryKey: ["tokens", email],
    queryFn: () => answer(api.GET("/api/v1/account/tokens/")),
    staleTime: 0,
  });
  const create = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/tokens/", { body: { name } })),
    onSuccess() {
      setName("");
      return list.refetch();
    },
  });
  const revoke = useMutation({
    mutationFn: (id: number) => answer(api.DELETE("/api/v1/account/tokens/{id}/", { params: { path: { id } } })),
    onSettled: () => list.refetch(),
  });
  const error = create.error ?? revoke.error;

  return (
    <>
      {list.error && <Failure error={list.error} retry={list.refetch} />}
      {!!list.data?.tokens.length && (
        <ul className="account-tokens">
          {list.data.tokens.map((token) => (
            <li key={token.id}>
              <div>
                <strong>{token.name}</strong>
                <p className="faint">
                  {w.made(dateOf(token.created_at, t))} · {token.used_at ? w.used(dateOf(token.used_at, t)) : w.unused}
                </p>
              </div>
              <button
                className="button quiet"
                aria-label={w.revokeOne(token.name)}
                disabled={revoke.isPending}
                onClick={() => revoke.mutate(token.id)}
              >
                {w.revoke}
              </button>
              {create.data?.id === token.id && (
                <div className="account-secret stack">
                  <LinkField url={create.data.secret} label={w.secret} fresh />
                  <p role="status">{w.once}</p>
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      <Form className="account-new-token" onSend={() => create.mutate()}>
        <Field label={w.name} placeholder={w.example} maxLength={60} value={name} onChange={setName} />
        <button className="button" disabled={create.isPending}>
          {w.create}
        </button>
      </Form>
      {error && <Failure error={error} />}
    </>
  );
}
