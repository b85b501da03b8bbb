// The service worker: shows pushes, and the offline page. It stores nothing.
// `self.site` is set by /service-worker.js, which imports this file.

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where the browser can, anything but opening a page bypasses the worker.
  const routes = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(event.addRoutes?.(routes));
});

// With a preload, a page's request does not wait for the worker to start.
self.addEventListener("activate", (event) => {
  event.waitUntil(self.registration.navigationPreload?.enable());
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    event.respondWith(pageOrOfflinePage(event));
  }
});

async function pageOrOfflinePage(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
    return new Response(self.site.offlinePage, { status: 503, headers });
  }
}

self.addEventListener("push", (event) => {
  const { title, body, url, tag, lang } = event.data.json();
  const options = { body, tag, lang, renotify: Boolean(tag), icon: self.site.icon, data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(focusOrOpen(new URL(event.notification.data.url, self.location.origin).href));
});

async function focusOrOpen(url) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => each.url.split("#")[0] === url.split("#")[0]);
  await (page ? page.focus() : self.clients.openWindow(url));
}
