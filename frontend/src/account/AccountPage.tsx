import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { answer, api } from "../api/client";
import { useAccount } from "../api/queries";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { switchAccount } from "./switchAccount";

export function AccountPage({ mode }: { mode: "signIn" | "signUp" }) {
  const t = useWords();
  const words = t.account[mode];
  const joining = mode === "signUp";
  const account = useAccount();
  const [body, setBody] = useState({ email: "", password: "" });
  const submit = useMutation({
    mutationFn: () =>
      answer(joining ? api.POST("/api/v1/account/signup/", { body }) : api.POST("/api/v1/account/login/", { body })),
    onSuccess: switchAccount,
  });

  if (account.data?.user) return <Redirect href="/trips/" replace />;
  return (
    <Page title={words.title}>
      <form
        className="account stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        <h1>{words.title}</h1>
        <p>{words.why}</p>
        <label className="field">
          <span>{t.account.email}</span>
          <input
            className="input"
            // A curator signs in by a name that is no address.
            type={joining ? "email" : "text"}
            inputMode="email"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus
            required
            value={body.email}
            onChange={(event) => setBody({ ...body, email: event.target.value })}
          />
        </label>
        <label className="field">
          <span>{joining ? t.account.newPassword : t.account.password}</span>
          <input
            className="input"
            type="password"
            autoComplete={joining ? "new-password" : "current-password"}
            required
            value={body.password}
            onChange={(event) => setBody({ ...body, password: event.target.value })}
          />
        </label>
        {submit.error && <Failure error={submit.error} />}
        <button className="button primary" disabled={submit.isPending}>
          {words.submit}
        </button>
        <p className="faint">
          {words.otherwise}{" "}
          <Link href={joining ? "/account/" : "/account/new/"} className="link">
            {t.account[joining ? "signIn" : "signUp"].title}
          </Link>
        </p>
      </form>
    </Page>
  );
}
