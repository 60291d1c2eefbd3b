// Each release has a cache of its own. An open tab still loads its own release's files on demand, so older caches stay
// until a page is opened with no other tab around. (Workbox drops them on activation, which breaks such a tab.)
declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front. */
declare const RELEASE: { id: string; files: string[] };

// Several copies of the playground may share an origin.
const PREFIX = `agent-plugins-playground ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = new URL(self.registration.scope).pathname;
const PATIENCE_MS = 3000;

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

/** Gives up on a host that is slow to answer, or that stalls halfway through the page. */
async function fetchInTime(request: Request): Promise<Response> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(request, { cache: 'no-cache', signal: controller.signal });
    await response.clone().arrayBuffer();
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** The network first, so that a reload gets the latest release. */
async function page(request: Request): Promise<Response> {
  const cached = await caches.match('./', { cacheName: CACHE });
  if (!cached) return fetch(request, { cache: 'no-cache' });
  const fresh = await fetchInTime(request).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : cached;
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
  if (new URL(request.url).origin !== self.origin) return;
  if (request.mode !== 'navigate') return event.respondWith(file(request));
  if (![PAGE, `${PAGE}index.html`].includes(new URL(request.url).pathname)) return;
  event.respondWith(page(request));
  event.waitUntil(dropOlderCaches(event.resultingClientId));
});
