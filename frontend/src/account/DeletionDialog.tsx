import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import type { Account } from "../api/types";
import { useWords } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Field } from "./Field";
import { switchAccount } from "./switchAccount";
import { useAccountWords } from "./words";

export function DeletionDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const t = useWords();
  const { deletion: w, password } = useAccountWords();
  const [, navigate] = useLocation();
  const [proof, setProof] = useState("");
  const body = { confirm: true as const, ...(account.has_password ? { password: proof } : { email: proof }) };
  const erase = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/delete/", { body })),
    onSuccess(nobody) {
      flushSync(() => navigate("/trips/")); // A page that is still shown would ask for the account's data again.
      switchAccount(nobody);
    },
  });
  return (
    <Dialog title={w[account.user ? "account" : "visitor"]} onClose={onClose}>
      <Form className="stack" onSend={() => erase.mutate()}>
        <p>{w.about}</p>
        <p>{w.shared}</p>
        {account.user && (
          <Field
            label={account.has_password ? password : w.typeEmail}
            type={account.has_password ? "password" : "text"}
            autoComplete="off"
            value={proof}
            onChange={setProof}
          />
        )}
        {erase.error && <Failure error={erase.error} />}
        <div className="row end">
          <button type="button" className="button" data-autofocus onClick={onClose}>
            {t.cancel}
          </button>
          <button className="button danger" disabled={erase.isPending}>
            {w.confirm}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
