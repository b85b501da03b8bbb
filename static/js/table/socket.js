// Keeps htmx's socket to the table open, and says when it is not.

import { noWebSockets, SocketAttempts } from "../blocked.js";
import { reloadForNewSession, SESSION_ENDED, SILENCE_MS, serverAnswers } from "../socket.js";
import { gettext } from "../words.js";
import { $, emit, on, state } from "./state.js";
import { useTransport } from "./transport.js";

const ANSWER_MS = 4000;
const NEVER_MS = 2 ** 31 - 1;
const FINAL = {
  4002: gettext("You have too many tables open. Close one, then reload this page."),
  4004: gettext("This table no longer exists."),
};

let socket = null;
let wrapper = null;
let down = false;
let stopped = false;
let watchdog = 0;
let retry = 0;
let attempts = 0;
const sockets = new SocketAttempts();
const early = []; // Sent before the first connection was ready.

/** Send an action. Gives false, and sends nothing, if the connection is known to be down. */
export function send(message) {
  if (down) return false;
  const text = JSON.stringify({ turn: state.header.turn, ...message });
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  else early.push(text);
  return true;
}

/** Treat the connection as dead unless something comes down it soon. */
function expectAnswer(within = ANSWER_MS) {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, within);
}

const whyDown = () =>
  sockets.areBlocked ? noWebSockets() : gettext("Connection lost. Reconnecting…");

function showDown(why = whyDown()) {
  down = true;
  early.length = 0;
  if ($("#connection-state").textContent !== why) $("#connection-state").textContent = why;
}

async function reconnect() {
  if (stopped) return;
  showDown();
  clearTimeout(retry);
  const attempt = ++attempts;
  const answered = await serverAnswers(2 * ANSWER_MS);
  if (stopped || !down || attempt !== attempts) return;
  sockets.failed({ serverAnswered: answered });
  showDown();
  if (!answered) reconnectSoon();
  else if (wrapper) wrapper.reconnect();
  else socket?.close();
}

function reconnectSoon() {
  clearTimeout(retry);
  retry = setTimeout(reconnect, 400 + Math.random() * 1200);
}

function wake() {
  if (stopped || document.hidden) return;
  if (down) reconnect();
  else if (socket?.readyState === WebSocket.OPEN && send({ action: "sync" })) expectAnswer();
}

useTransport({ send, expectAnswer });

htmx.config.wsReconnectDelay = () => NEVER_MS; // Its own retries would not ask first.

htmx.createWebSocket = (url) => {
  if (socket) {
    // A socket that was given up on may report its end much later.
    socket.onclose = null;
    socket.close();
  }
  clearTimeout(retry);
  expectAnswer(SILENCE_MS);
  socket = new WebSocket(url);
  // A close follows every error, and is dealt with. htmx would log each one as a fault.
  socket.addEventListener("error", (event) => event.stopImmediatePropagation());
  return socket;
};

on("htmx:wsOpen", ({ socketWrapper }) => {
  wrapper = socketWrapper;
  sockets.opened();
  for (const text of early.splice(0)) socket.send(text);
});

on("htmx:wsClose", ({ event: { code }, socketWrapper }) => {
  wrapper = socketWrapper;
  stopped = code in FINAL || code === SESSION_ENDED;
  if (code === SESSION_ENDED) return reloadForNewSession();
  showDown(FINAL[code]);
  reconnectSoon();
});

// Frames are shown by frames.js, in their own time, and not swapped in by htmx.
document.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  expectAnswer(SILENCE_MS);
  clearTimeout(retry);
  down = false;
  $("#connection-state").textContent = "";
  emit("table:received", event.detail.message);
});

// htmx would keep a press made offline and send it later, when it may mean something else.
document.addEventListener("htmx:wsConfigSend", (event) => {
  event.preventDefault();
  const message = event.detail.parameters;
  emit(send(message) ? "table:sent" : "table:unsent", message);
});

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => expectAnswer(0));
addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
