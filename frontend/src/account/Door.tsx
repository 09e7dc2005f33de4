import type { ReactNode } from "react";
import { useAccount } from "../api/queries";
import type { Account } from "../api/types";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import "./account.css";

interface Props {
  title: string;
  onSubmit: () => void;
  children: (account: Account) => ReactNode;
}

/** The card of the pages that let someone in. What it offers depends on how the site is set up. */
export function Door({ title, onSubmit, children }: Props) {
  const account = useAccount();
  return (
    <Page title={title}>
      <Form className="account stack" onSend={onSubmit}>
        <h1>{title}</h1>
        {account.isPending && <div className="skeleton" style={{ height: 220 }} />}
        {account.data
          ? children(account.data)
          : account.error && <Failure error={account.error} retry={account.refetch} />}
      </Form>
    </Page>
  );
}
