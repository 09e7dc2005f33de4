import { useLocationProperty } from "wouter/use-browser-location";

/** The key of an invitation or a reset. It follows the # in its link, so that it reaches no server's log. */
export function useLinkKey(): string {
  return useLocationProperty(() => location.hash.slice(1));
}
