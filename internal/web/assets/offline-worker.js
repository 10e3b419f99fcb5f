// The static site's service worker. It keeps the files of one release, so that a
// later visit downloads nothing and works offline.
//
// tools/site puts it at the site's root after a line that defines `release`. A
// browser fetches that file at each visit, and installs it again if it has changed.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const cacheName = `creel ${scope}`; // Other sites may share the host.

// A file is kept under its hash, so two releases share what has not changed and never mix the rest.
const keyOf = (/** @type {string} */ path) => `${scope}${path}?${release.hashes[path]}`;

/** load returns a file of this release, from the host unless it is kept. @param {string} path */
async function load(path) {
  const kept = await caches.match(keyOf(path), { cacheName }).catch(() => undefined);
  if (kept) return { file: kept, isNew: false };
  const response = await fetch(scope + path, { cache: "no-cache", integrity: release.hashes[path] });
  // A page cannot be opened from a response that was redirected, as many hosts do with index.html.
  const file = new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  return { file, isNew: true };
}

/** @param {string} path @param {Response} file */
const keep = async (path, file) => (await caches.open(cacheName)).put(keyOf(path), file);

// A new release takes over only once it has all that the visitor could use offline before.
async function install() {
  const keys = await (await caches.open(cacheName)).keys();
  const wanted = (/** @type {string} */ path) => !release.onDemand.includes(path) || keys.some(({ url }) => url.startsWith(`${scope}${path}?`));
  await Promise.all(
    Object.keys(release.hashes)
      .filter(wanted)
      .map(async (path) => {
        const { file, isNew } = await load(path);
        if (isNew) await keep(path, file);
      }),
  );
  await service.skipWaiting();
}

async function activate() {
  const cache = await caches.open(cacheName);
  const current = Object.keys(release.hashes).map(keyOf);
  for (const key of await cache.keys()) if (!current.includes(key.url)) await cache.delete(key);
  await service.clients.claim();
}

/** @param {string} path */
async function respond(path) {
  try {
    const { file, isNew } = await load(path);
    if (isNew) await keep(path, file.clone()).catch(() => {}); // A full disk must not stop the page.
    return file;
  } catch (error) {
    // The host may have moved on to a release in which the file differs.
    service.registration.update().catch(() => {});
    throw error;
  }
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(release.hashes, path)) event.respondWith(respond(path));
});
