// The presence socket: tells the server that this page is open, and receives changes and calls.
// An element with `data-presence` names a topic, and gets `presence:changed` when that changes.

import { showCall } from "./calls.js";

const RETRY_MS = 1000;
const PROBE_MS = 4000;
const SILENCE_MS = 17_000; // More than two heartbeats.
const SESSION_ENDED = 4001;
const TOO_MANY_SOCKETS = 4002;

const followers = () => [...document.querySelectorAll("[data-presence]")];
let socket = null;
let timer = 0;

function connect() {
  disconnect();
  const query = new URLSearchParams(followers().map((each) => ["topic", each.dataset.presence]));
  query.set("language", document.documentElement.lang);
  let admitted = false;
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/presence/socket/?${query}`);
  socket.onopen = reportVisibility;
  socket.onmessage = ({ data }) => {
    admitted = true;
    after(SILENCE_MS, reconnect);
    receive(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    // Signing in ends a session and begins another, so only a refused connection is final.
    if (code === SESSION_ENDED && !admitted) {
      disconnect();
      receive({ changed: followers().map(topicOf) }); // Their answers say what has happened.
    } else if (code === TOO_MANY_SOCKETS) after(SILENCE_MS, reconnect);
    else reconnectSoon();
  };
  after(SILENCE_MS, reconnect);
}

function disconnect() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close(1000);
  socket = null;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function reconnectSoon() {
  disconnect();
  after(RETRY_MS * (0.5 + Math.random()), reconnect);
}

// Firefox delays a socket for longer after each one that failed, so ask with fetch first.
async function reconnect() {
  disconnect();
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  const answer = await fetch("/healthz", options).catch(() => null);
  if (socket) return;
  if (answer?.status < 500) connect();
  else reconnectSoon();
}

function reportVisibility() {
  if (socket?.readyState === WebSocket.OPEN) socket.send(document.hidden ? "hidden" : "visible");
}

function topicOf(element) {
  return element.dataset.presence.split(":")[0]; // Its signature follows the colon.
}

function receive({ changed = [], call }) {
  for (const each of followers()) {
    if (changed.includes(topicOf(each))) each.dispatchEvent(new Event("presence:changed"));
  }
  if (call) showCall(call);
}

// After the page's other scripts, so that htmx is listening.
document.addEventListener("DOMContentLoaded", connect);
document.addEventListener("visibilitychange", reportVisibility);
addEventListener("online", reconnect);
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
