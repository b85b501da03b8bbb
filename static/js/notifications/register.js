// Registers the service worker once the page has loaded. Plain HTTP has no service workers.

const script = `/service-worker.js?language=${document.documentElement.lang}`;

export const register = () => navigator.serviceWorker.register(script);

if ("serviceWorker" in navigator) {
  // A browser that blocks site data refuses. The site works without the worker.
  addEventListener("load", () => register().catch(() => {}));
}
