// Each release has a cache of its own. An open tab still loads its own release's files on demand, so older caches stay
// until a page is opened with no other tab around. (Workbox drops them on activation, which breaks such a tab.)
declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front. */
declare const RELEASE: { id: string; files: string[] };

// Several copies of the playground may share an origin.
const PREFIX = `agent-plugins-playground ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = new URL(self.registration.scope).pathname;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request('./', { cache: 'reload' }), ...RELEASE.files]);
  await self.skipWaiting();
}

async function dropOlderCaches(newPage: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== newPage && url.startsWith(self.registration.scope))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed from the oldest, and a later one belongs to a release that is being installed.
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** The network first, so that a reload always gets the latest release. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  if (fresh && fresh.status < 500) return fresh;
  return (await caches.match('./', { cacheName: CACHE })) ?? fresh ?? Response.error();
}

async function file(request: Request): Promise<Response> {
  const options = { ignoreVary: true };
  return (
    (await caches.match(request, { ...options, cacheName: CACHE })) ??
    (await caches.match(request, options)) ??
    fetch(request)
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate') return event.respondWith(file(request));
  if (![PAGE, `${PAGE}index.html`].includes(new URL(request.url).pathname)) return;
  event.respondWith(page(request));
  event.waitUntil(dropOlderCaches(event.resultingClientId));
});
