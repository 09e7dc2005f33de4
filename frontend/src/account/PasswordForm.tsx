import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { Form } from "../ui/Form";
import { Failure, Notice } from "../ui/Notice";
import { Field } from "./Field";
import { useAccountWords } from "./words";

const BLANK = { password: "", new_password: "" };

export function PasswordForm({ email }: { email: string }) {
  const { signing: w, newPassword } = useAccountWords();
  const [body, setBody] = useState(BLANK);
  const change = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/password/", { body })),
    onSuccess: () => setBody(BLANK),
  });
  return (
    <Form className="stack" onSend={() => change.mutate()}>
      {/* Tells a password manager which entry to change. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <div className="account-fields">
        <Field
          label={w.current}
          type="password"
          autoComplete="current-password"
          value={body.password}
          onChange={(password) => setBody({ ...body, password })}
        />
        <Field
          label={newPassword}
          type="password"
          autoComplete="new-password"
          value={body.new_password}
          onChange={(new_password) => setBody({ ...body, new_password })}
        />
      </div>
      {change.error && <Failure error={change.error} />}
      {change.isSuccess && (
        <Notice tone="info" role="status">
          <p>{w.changed}</p>
        </Notice>
      )}
      <button className="button" disabled={change.isPending}>
        {w.change}
      </button>
    </Form>
  );
}
