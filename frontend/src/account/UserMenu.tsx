import { useMutation } from "@tanstack/react-query";
import { CircleUserRound, LogOut, Luggage, MapPinned, Settings } from "lucide-react";
import { flushSync } from "react-dom";
import { Link, useLocation } from "wouter";
import { answer, api } from "../api/client";
import type { Account } from "../api/types";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Popover } from "../ui/Popover";
import { switchAccount } from "./switchAccount";

export default function UserMenu({ user }: { user: NonNullable<Account["user"]> }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const signOut = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/account/logout/")),
    onSuccess(visitor) {
      flushSync(() => navigate("/")); // A page that is still shown would ask for the account's data again.
      switchAccount(visitor);
    },
  });
  const trigger = (
    <button className="button icon" aria-label={t.account.menu}>
      <CircleUserRound size={21} />
    </button>
  );
  return (
    <Popover label={t.account.menu} align="end" trigger={trigger}>
      {(close) => (
        <div className="menu">
          <p className="faint">{user.email}</p>
          <Link href="/trips/" className="option" onClick={close}>
            <Luggage size={16} /> {t.trips.mine}
          </Link>
          <Link href="/account/settings/" className="option" onClick={close}>
            <Settings size={16} /> {t.account.settings}
          </Link>
          {user.curator && (
            <a href="/admin/" className="option">
              <MapPinned size={16} /> {t.account.curate}
            </a>
          )}
          <button className="option" onClick={() => signOut.mutate()}>
            <LogOut size={16} /> {t.account.signOut}
          </button>
          {signOut.error && <Failure error={signOut.error} />}
        </div>
      )}
    </Popover>
  );
}
