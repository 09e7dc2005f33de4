import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { answer, api } from "../api/client";
import { useAccount } from "../api/queries";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Door } from "./Door";
import { Field } from "./Field";
import { OrProvider } from "./Provider";
import { switchAccount } from "./switchAccount";
import { useLinkKey } from "./useLinkKey";
import { useAccountWords } from "./words";

export default function SignUpPage() {
  const t = useWords().account;
  const w = useAccountWords();
  const account = useAccount();
  const invitation = useLinkKey();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const submit = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/signup/", { body: { email, password, invitation } })),
    onSuccess: switchAccount,
  });

  if (account.data?.user) return <Redirect href="/trips/" replace />;
  return (
    <Door title={t.signUp} onSubmit={submit.mutate}>
      {({ provider, by_invitation }) => (
        <>
          {by_invitation && !invitation ? (
            <p>{w.signUp.byInvitation}</p>
          ) : (
            <>
              <p>{w.signUp.why}</p>
              <Field label={w.email} type="email" autoComplete="username" autoFocus value={email} onChange={setEmail} />
              <Field
                label={w.choosePassword}
                type="password"
                autoComplete="new-password"
                value={password}
                onChange={setPassword}
              />
              {submit.error && <Failure error={submit.error} />}
              <button className="button primary" disabled={submit.isPending}>
                {w.signUp.submit}
              </button>
              <OrProvider name={provider} invitation={invitation} />
            </>
          )}
          <p className="faint">
            {w.signUp.otherwise}{" "}
            <Link href="/account/" className="link">
              {t.signIn}
            </Link>
          </p>
        </>
      )}
    </Door>
  );
}
