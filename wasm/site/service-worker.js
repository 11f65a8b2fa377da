// Keeps one whole version of the site, so that it works with no network. The packer writes BUILD above this line.

/** Other copies of the site on the same host keep caches of their own. */
const OWNER = `ludoteca ${self.registration.scope} `;
const CACHE = OWNER + BUILD.version;

/** Fails unless every file comes, and is the one that was built. The last version then stays in use. */
async function fetchVersion() {
  // Some hosts add to a page, so it is known by the folder that it names and not by a hash.
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(BUILD.version)) throw new Error("the page is of another version");
  const files = Object.entries(BUILD.files);
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
  await cache.put("./", page);
}

async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OWNER) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A page asks from the shelves. Any other tab may be in the middle of a game. */
async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fetchVersion()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
