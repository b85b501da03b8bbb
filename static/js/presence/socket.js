// The presence socket: tells the server that this page is open, and receives changes and calls.
// An element with `data-presence` names a topic, and gets `presence:changed` when that changes.

import { showBell } from "../notifications/bell.js";
import { sitePath } from "../site-path.js";
import { keepOpen } from "../socket.js";
import { showCall, withdrawCall } from "./calls.js";

const followers = () => [...document.querySelectorAll("[data-presence]")];
const topicOf = (element) => element.dataset.presence.split(":")[0]; // Its signature follows.
const reportVisibility = () => socket.send(document.hidden ? "hidden" : "visible");
let lastBell = null;

function receive({ changed = [], call, withdrawn, bell }) {
  for (const each of followers()) {
    if (changed.includes(topicOf(each))) each.dispatchEvent(new Event("presence:changed"));
  }
  if (call) showCall(call);
  if (withdrawn) withdrawCall(withdrawn);
  if (bell) updateBell(bell);
}

function updateBell(state = lastBell) {
  lastBell = state;
  if (state) for (const url of showBell(state)) socket.send(`read ${url}`);
}

const query = new URLSearchParams(followers().map((each) => ["topic", each.dataset.presence]));
query.set("language", document.documentElement.lang);
query.set("bell", "1");
if (document.querySelector("[data-wants-zone]")) {
  query.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
}
const socket = keepOpen(sitePath(`presence/socket/?${query}`), {
  onOpen: reportVisibility,
  onMessage: (text) => receive(JSON.parse(text)),
  onSessionEnded({ admitted, reconnectSoon }) {
    // Signing in ends a session and begins another, so only a refused connection is final.
    if (admitted) reconnectSoon();
    else receive({ changed: followers().map(topicOf) }); // Their answers say what has happened.
  },
});
document.addEventListener("visibilitychange", () => {
  reportVisibility();
  updateBell();
});
