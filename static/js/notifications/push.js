// Turning Web Push on. Shows the one `[data-push-state]` of `[data-push]` that holds in this browser.
// Permission is asked for only when the player presses the button.

import { csrfToken } from "../csrf.js";
import { sitePath, storageKey } from "../site-path.js";
import { gettext } from "../words.js";
import { activeRegistration } from "./register.js";

const DISMISSED = storageKey("push-offer-dismissed");
const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

const panel = document.querySelector("[data-push]");
const failure = panel.querySelector("[data-push-error]");
const isOffer = panel.dataset.push === "offer";

async function currentState() {
  if (!isSecureContext) return "insecure";
  // Only iOS and iPadOS have `standalone` together with touch.
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) return "home-screen";
  if (!("serviceWorker" in navigator && "PushManager" in window)) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  if (!panel.dataset.endpoint) return "off";
  const registration = await navigator.serviceWorker.getRegistration(sitePath(""));
  const subscription = await registration?.pushManager.getSubscription();
  return subscription?.endpoint === panel.dataset.endpoint ? "on" : "off";
}

function show(state) {
  for (const part of panel.querySelectorAll("[data-push-state]")) {
    part.hidden = part.dataset.pushState !== state;
  }
  if (isOffer) panel.hidden = state === "on";
}

async function subscribe() {
  const { pushManager } = await activeRegistration();
  // An old subscription may have expired, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: panel.dataset.key });
}

/** Returns the cause of a refusal, or undefined. */
async function save(subscription) {
  const response = await fetch(panel.dataset.url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: JSON.stringify(subscription),
  });
  return (await response.json()).error;
}

async function turnOn({ currentTarget: button }) {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(permission === "denied" ? "denied" : "off");
  button.disabled = true;
  const cause = await subscribe()
    .then(save)
    .catch(() => gettext("Notifications could not be turned on. Check your connection, and that this is not a private window."));
  button.disabled = false;
  failure.textContent = cause ?? "";
  failure.hidden = !cause;
  if (cause) return;
  if (isOffer) show("on");
  else location.reload();
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // A browser may deny storage.
  }
}

panel.querySelector("[data-push-on]").addEventListener("click", turnOn);
panel.querySelector("[data-push-dismiss]")?.addEventListener("click", () => {
  panel.hidden = true;
  withStorage((storage) => storage.setItem(DISMISSED, Date.now()));
});

const dismissedAt = Number(withStorage((storage) => storage.getItem(DISMISSED)));
if (!isOffer || Date.now() - dismissedAt > ASK_AGAIN_MS) {
  currentState().then(show, () => show("unsupported"));
}
