import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useSearch } from "wouter";
import { answer, api } from "../api/client";
import { Failure, Notice } from "../ui/Notice";
import { useAccountWords } from "./words";

interface Props {
  label: string;
  purpose?: "sign_in" | "connect";
  invitation?: string;
}

/** Leaves for the OpenID Connect provider's page. */
export function ProviderButton({ label, purpose = "sign_in", invitation = "" }: Props) {
  const start = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/oidc/", { body: { purpose, invitation } })),
    onSuccess: ({ url }) => location.assign(url),
  });
  return (
    <>
      <button type="button" className="button" disabled={start.isPending} onClick={() => start.mutate()}>
        <KeyRound size={16} /> {label}
      </button>
      {start.error && <Failure error={start.error} />}
    </>
  );
}

export function OrProvider({ name, invitation }: { name: string | null; invitation?: string }) {
  const w = useAccountWords().provider;
  if (!name) return null;
  return (
    <>
      <p className="account-or faint">{w.or}</p>
      <ProviderButton label={w.continue(name)} invitation={invitation} />
    </>
  );
}

/** Why the provider's answer let no one in, which the server says in the address. */
export function ProviderProblem() {
  const problems = new Map(Object.entries(useAccountWords().problems));
  const problem = problems.get(new URLSearchParams(useSearch()).get("problem") ?? "");
  if (!problem) return null;
  return (
    <Notice tone="warning" role="alert">
      <p>{problem}</p>
    </Notice>
  );
}
