import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { answer, api } from "../api/client";
import { Failure } from "../ui/Notice";
import { Door } from "./Door";
import { Field } from "./Field";
import { switchAccount } from "./switchAccount";
import { useLinkKey } from "./useLinkKey";
import { useAccountWords } from "./words";

export default function ResetPage() {
  const { reset: w, newPassword } = useAccountWords();
  const key = useLinkKey();
  const [password, setPassword] = useState("");
  const submit = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/password/reset/", { body: { key, new_password: password } })),
    onSuccess: switchAccount,
  });

  if (submit.isSuccess) return <Redirect href="/trips/" replace />;
  return (
    <Door title={w.title} onSubmit={submit.mutate}>
      {() => (
        <>
          <p>{w.why}</p>
          <Field
            label={newPassword}
            type="password"
            autoComplete="new-password"
            autoFocus
            value={password}
            onChange={setPassword}
          />
          {submit.error && <Failure error={submit.error} />}
          <button className="button primary" disabled={submit.isPending}>
            {w.submit}
          </button>
          <p className="faint">
            <Link href="/account/forgotten/" className="link">
              {w.again}
            </Link>
          </p>
        </>
      )}
    </Door>
  );
}
