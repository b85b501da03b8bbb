// Registers the service worker once the page has loaded. Plain HTTP has no service workers.

import { sitePath } from "../site-path.js";

const script = sitePath(`service-worker.js?language=${document.documentElement.lang}`);

const register = () => navigator.serviceWorker.register(script);

/** `serviceWorker.ready` would not do: the page /hearts is outside the scope /hearts/. */
export async function activeRegistration() {
  const registration = await register();
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active) {
    if (!worker || worker.state === "redundant") throw new DOMException(script, "AbortError");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

if ("serviceWorker" in navigator) {
  // A browser that blocks site data refuses. The site works without the worker.
  addEventListener("load", () => register().catch(() => {}));
}
