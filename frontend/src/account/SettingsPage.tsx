import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAccount } from "../api/queries";
import type { Account } from "../api/types";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import "./account.css";
import { DeletionDialog } from "./DeletionDialog";
import { PasswordForm } from "./PasswordForm";
import { ProviderButton, ProviderProblem } from "./Provider";
import { Tokens } from "./Tokens";
import { useAccountWords } from "./words";

export default function SettingsPage() {
  const w = useAccountWords();
  const account = useAccount();
  return (
    <Page title={w.title}>
      <div className="account-settings">
        <PageTitle title={w.title} />
        <ProviderProblem />
        {account.isPending && <div className="skeleton" style={{ height: 300 }} />}
        {account.data ? (
          <Parts account={account.data} />
        ) : (
          account.error && <Failure error={account.error} retry={account.refetch} />
        )}
      </div>
    </Page>
  );
}

function Parts({ account }: { account: Account }) {
  const t = useWords().account;
  const w = useAccountWords();
  const [deleting, setDeleting] = useState(false);
  const { user, provider, visitor_days } = account;
  return (
    <>
      {user ? (
        <>
          <Part title={w.signing.title} about={user.email}>
            {account.has_password && <PasswordForm email={user.email} />}
            {provider &&
              (account.connected ? (
                <p>{w.signing.connected(provider)}</p>
              ) : (
                <ProviderButton label={w.signing.connect(provider)} purpose="connect" />
              ))}
          </Part>
          <Part title={w.tokens.title} about={w.tokens.about}>
            <Tokens email={user.email} />
          </Part>
        </>
      ) : (
        <Part title={w.visitor.title} about={w.visitor.about}>
          {visitor_days && <p>{t.expiry(visitor_days)}</p>}
          <div className="row wrap">
            <Link href="/account/new/" className="button primary">
              {t.signUp}
            </Link>
          </div>
        </Part>
      )}
      <Part title={w.data.title} about={w.data.about}>
        <div className="row wrap">
          <a href="/api/v1/account/export/" download className="button">
            <Download size={16} /> {w.data.download}
          </a>
          <button className="button" onClick={() => setDeleting(true)}>
            {w.deletion[user ? "account" : "visitor"]}
          </button>
        </div>
      </Part>
      {deleting && <DeletionDialog account={account} onClose={() => setDeleting(false)} />}
    </>
  );
}

function Part({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="stack">
      <h2>{title}</h2>
      <p>{about}</p>
      {children}
    </section>
  );
}
