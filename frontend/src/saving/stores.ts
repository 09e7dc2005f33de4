import { answer, api } from "../api/client";
import { type Change, isTiedToVersion } from "./changes";
import { type TripServer, TripStore } from "./TripStore";

// Stores outlive the editor, so that changes are still saved after the traveller has moved to another page.
const stores = new Map<string, TripStore>();

export function storeFor(id: string): TripStore {
  const known = stores.get(id);
  if (known) return known;
  const store = new TripStore(serverFor(id), recall(id));
  store.subscribe(() => remember(id, store.state.pending));
  stores.set(id, store);
  return store;
}

export function forgetTrips() {
  stores.clear();
}

window.addEventListener("beforeunload", (event) => {
  if ([...stores.values()].some((store) => store.state.pending.length > 0)) event.preventDefault();
});

function serverFor(id: string): TripServer {
  const params = { path: { id } };
  return {
    load: () => answer(api.GET("/api/v1/trips/{id}/", { params })),
    send(change, base_revision) {
      switch (change.kind) {
        case "edit":
          return answer(api.POST("/api/v1/trips/{id}/edits/", { params, body: { base_revision, edit: change.edit } }));
        case "brief":
          return answer(
            api.POST("/api/v1/trips/{id}/brief/", { params, body: { base_revision, change: change.change } }),
          );
        case "replan":
          return answer(api.POST("/api/v1/trips/{id}/replan/", { params }));
        case "rename":
          return answer(api.PATCH("/api/v1/trips/{id}/", { params, body: { title: change.title } }));
      }
    },
  };
}

/** Unsaved changes survive a reload of the tab. */
function remember(id: string, pending: readonly Change[]) {
  const kept = pending.filter((change) => !isTiedToVersion(change));
  try {
    if (kept.length > 0) sessionStorage.setItem(`tripwright.unsaved.${id}`, JSON.stringify(kept));
    else sessionStorage.removeItem(`tripwright.unsaved.${id}`);
  } catch {
    // With storage blocked, the warning before unloading still guards them.
  }
}

function recall(id: string): Change[] {
  try {
    return JSON.parse(sessionStorage.getItem(`tripwright.unsaved.${id}`) ?? "[]") as Change[];
  } catch {
    return [];
  }
}
