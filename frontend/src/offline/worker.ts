// The service worker. It keeps the application itself, and is served as /sw.js so that every page is in its scope.
import { clientsClaim } from "workbox-core";
import { getCacheKeyForURL, matchPrecache, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { BASEMAP, GATEWAY_FAILURES, KEPT } from "./names";

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

/** The pages that the application draws. Public links, the admin and the API's own pages are the server's. */
const PAGES = /^\/((trips|account|profile|collections|library|check)(\/.*)?)?$/;
/** A connection that is there in name only should not hold up what is already on the device. */
const PATIENCE_MS = 4000;

/** The server's answer where one comes in time, so that nothing is ever out of date while it can be reached. */
async function serverFirst(request: Request, kept: Response | undefined): Promise<Response> {
  if (!kept) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const answer = await Promise.race([fetch(request).catch(() => kept), late]);
  return GATEWAY_FAILURES.includes(answer.status) ? kept : answer;
}

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && PAGES.test(url.pathname),
  async ({ request }) => serverFirst(request, await matchPrecache(`${import.meta.env.BASE_URL}index.html`)),
);
// The map's own worker asks for this, so the page cannot step in. Other sites' tiles are never touched.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && BASEMAP.test(url.pathname),
  async ({ request }) => serverFirst(request, await caches.match(request, { cacheName: KEPT, ignoreVary: true })),
);

// A page asks whether one of its scripts belongs to this version. If not, the page is out of date.
addEventListener("message", ({ data, ports }: MessageEvent<string>) => {
  ports[0]?.postMessage(getCacheKeyForURL(data) !== undefined);
});

void self.skipWaiting();
clientsClaim();
