import { lazy, Suspense } from "react";
import { Link } from "wouter";
import { useAccount } from "../api/queries";
import { useWords } from "../i18n/language";

// Keeps the popover library off a visitor's first page.
const UserMenu = lazy(() => import("./UserMenu"));

export function AccountMenu() {
  const t = useWords();
  const account = useAccount();
  const user = account.data?.user;
  return user ? (
    <Suspense>
      <UserMenu user={user} />
    </Suspense>
  ) : (
    <Link href="/account/" className="button quiet" style={{ visibility: account.isPending ? "hidden" : undefined }}>
      {t.account.signIn}
    </Link>
  );
}
