import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { Failure, Notice } from "../ui/Notice";
import { Door } from "./Door";
import { Field } from "./Field";
import { useAccountWords } from "./words";

export default function ForgottenPage() {
  const { forgotten: w, email: emailLabel } = useAccountWords();
  const [email, setEmail] = useState("");
  const send = useMutation({
    mutationFn: (email: string) => answer(api.POST("/api/v1/account/password/forgotten/", { body: { email } })),
  });
  return (
    <Door title={w.title} onSubmit={() => send.mutate(email)}>
      {({ sends_mail }) => (
        <>
          <p>{sends_mail ? w.why : w.noMail}</p>
          {sends_mail && (
            <>
              <Field
                label={emailLabel}
                type="email"
                autoComplete="username"
                autoFocus
                value={email}
                onChange={setEmail}
              />
              {send.error && <Failure error={send.error} />}
              {send.isSuccess && (
                <Notice tone="info" role="status">
                  <p>{w.sent(send.variables)}</p>
                </Notice>
              )}
              <button className="button primary" disabled={send.isPending}>
                {w.submit}
              </button>
            </>
          )}
          <p className="faint">
            <Link href="/account/" className="link">
              {w.back}
            </Link>
          </p>
        </>
      )}
    </Door>
  );
}
