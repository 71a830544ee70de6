// The service worker. It keeps the app and the casebook, so that both open with no connection.

export {};

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const VERSION: string;
declare const FILES: string[];

// One host may have several copies of the site.
const PREFIX = `carc ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const CASEBOOK = "casebook.bin";
const TYPES: Record<string, string | undefined> = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
};

async function keepApp(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** Its hundreds of pages come as one compressed file. */
async function keepCasebook(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(CASEBOOK)) return;
  const packed = (await fetch(CASEBOOK, { cache: "no-cache" })).body?.pipeThrough(new DecompressionStream("gzip"));
  const pages = (await new Response(packed).json()) as Record<string, string>;
  for (const [path, text] of Object.entries(pages)) {
    const type = TYPES[path.split(".").at(-1) ?? ""] ?? "text/plain";
    await cache.put(path, new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } }));
  }
  await cache.put(CASEBOOK, new Response());
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

// A new version waits until no page of the old one is open, so that a page never meets another version's engine.
self.addEventListener("install", (event) => {
  event.waitUntil(keepApp());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlder());
});
self.addEventListener("message", (event) => {
  event.waitUntil(keepCasebook());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
