/** Put in front of this file by the build. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const CACHE_PREFIX = `cluster-designer ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;
/** A tab that was opened before an update still loads its parts from its own version. */
const VERSIONS_KEPT = 3;
const NETWORK_PATIENCE_MS = 3000;

const addresses = SITE.files.map((file) => new URL(file, scope).href);

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(addresses);
}

/** The network comes first, so that a reload never gives a stale page. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  if (response && response.status < 500) return response;
  return (await caches.match(new URL("index.html", scope), { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

/** Scripts and styles have their hash in their name, so a copy from any version is right. */
async function file(request: Request): Promise<Response> {
  const current = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
