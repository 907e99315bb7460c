// Keeps one whole version of the site. A new version takes over only once all of it has arrived.
const FAMILY = `minicade ${registration.scope} `;
const CACHE = FAMILY + {{ version | tojson }};
const FILES = {{ files | tojson }};

// Hosts often redirect "index.html" to its folder, so pages are kept under the folder's address.
const addressOf = (path) => new URL(path, registration.scope).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(addressOf(file), { cache: "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  event.waitUntil(
    (async () => {
      // The version before stays, because a game that is open may still load its packages.
      const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
      await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
      await clients.claim();
    })(),
  );
});

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(registration.scope)) return;
  const address = addressOf(event.request.url);
  event.respondWith(
    (async () => {
      const current = await caches.match(address, { cacheName: CACHE });
      const earlier = address.includes("/assets/") ? caches.match(address) : undefined;
      // A game's address may lack its last slash, which the host would add.
      const folder = !current && (await caches.match(`${address}/`, { cacheName: CACHE }));
      if (folder) return Response.redirect(`${address}/`);
      return current ?? (await earlier) ?? fetch(event.request);
    })(),
  );
});
