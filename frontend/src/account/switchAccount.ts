import { queryClient } from "../api/queries";
import type { Account } from "../api/types";
import { forget } from "../offline/kept";
import { forgetUnsaved } from "../offline/unsaved";
import { forgetTrips } from "../saving/stores";

/** Someone else is at the keyboard now: drop what was fetched for the last person. */
export function switchAccount(account: Account) {
  forgetTrips();
  void forget();
  // Signing in brings a visitor's trips along, and their unsaved changes with them.
  if (!account.user) forgetUnsaved();
  queryClient.setQueryData(["account"], account);
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "account" });
}
