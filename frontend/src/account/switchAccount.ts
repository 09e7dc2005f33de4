import { queryClient } from "../api/queries";
import type { Account } from "../api/types";
import { forgetTrips } from "../saving/stores";

/** Someone else is at the keyboard now: drop what was fetched for the last person. */
export function switchAccount(account: Account) {
  forgetTrips();
  queryClient.setQueryData(["account"], account);
  void queryClient.resetQueries({ queryKey: ["trips"] });
}
