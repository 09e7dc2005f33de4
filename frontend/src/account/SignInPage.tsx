import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Redirect, useSearch } from "wouter";
import { answer, api } from "../api/client";
import { useAccount } from "../api/queries";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Door } from "./Door";
import { Field } from "./Field";
import { OrProvider, ProviderProblem } from "./Provider";
import { switchAccount } from "./switchAccount";
import { useAccountWords } from "./words";

export default function SignInPage() {
  const t = useWords().account;
  const w = useAccountWords();
  const search = useSearch();
  const account = useAccount();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const submit = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/login/", { body: { email, password } })),
    onSuccess: switchAccount,
  });

  if (account.data?.user) {
    return <Redirect href={submit.isIdle ? `/account/settings/${search && `?${search}`}` : "/trips/"} replace />;
  }
  return (
    <Door title={t.signIn} onSubmit={submit.mutate}>
      {({ provider }) => (
        <>
          <p>{w.signIn.why}</p>
          {submit.isIdle && <ProviderProblem />}
          {/* Not of the type `email`: a curator signs in by a name that is no address. */}
          <Field
            label={w.email}
            inputMode="email"
            autoComplete="username"
            autoFocus
            value={email}
            onChange={setEmail}
          />
          <Field
            label={w.password}
            type="password"
            autoComplete="current-password"
            value={password}
            onChange={setPassword}
          />
          {submit.error && <Failure error={submit.error} />}
          <button className="button primary" disabled={submit.isPending}>
            {t.signIn}
          </button>
          <OrProvider name={provider} />
          <p className="account-links faint">
            <span>
              {w.signIn.otherwise}{" "}
              <Link href="/account/new/" className="link">
                {t.signUp}
              </Link>
            </span>
            <Link href="/account/forgotten/" className="link">
              {w.forgotten.link}
            </Link>
          </p>
        </>
      )}
    </Door>
  );
}
