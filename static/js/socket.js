// A WebSocket that reconnects after a close or a silence.

import { SocketAttempts } from "./blocked.js";
import { sitePath } from "./site-path.js";

export const SILENCE_MS = 17_000; // More than two heartbeats.
export const SESSION_ENDED = 4001; // Or the site has shut this visitor out.
const TOO_MANY_SOCKETS = 4002;
const RETRY_MS = 1000;
const NEW_COOKIE_MS = 800; // Signing up or in ends a session just before the next one arrives.

export const reloadForNewSession = () => setTimeout(() => location.reload(), NEW_COOKIE_MS);

// Firefox delays a socket for longer after each one that failed, so ask this before opening one.
// A proxy answers 502 for a server that is down, and may refuse this address when it is up.
export async function serverAnswers(within = 4000) {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(within) };
  return (await fetch(sitePath("healthz"), options).catch(() => null))?.status < 500;
}

/** After `onSessionEnded` it stays closed, unless that calls `reconnectSoon`. */
export function keepOpen(path, { onOpen, onMessage, onSessionEnded, onUnreachable, onBlocked }) {
  const attempts = new SocketAttempts();
  let socket = null;
  let timer = 0;

  function connect() {
    disconnect();
    let admitted = false;
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = () => {
      attempts.opened();
      onOpen?.();
    };
    socket.onmessage = ({ data }) => {
      admitted = true;
      reconnectAfter(SILENCE_MS);
      onMessage(data);
    };
    socket.onclose = ({ code }) => {
      disconnect();
      if (code === SESSION_ENDED) onSessionEnded({ admitted, reconnectSoon });
      else if (code === TOO_MANY_SOCKETS) reconnectAfter(SILENCE_MS);
      else reconnectSoon();
    };
    reconnectAfter(SILENCE_MS);
  }

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(1000);
    socket = null;
  }

  function reconnectAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(reconnect, delay);
  }

  const reconnectSoon = () => reconnectAfter(RETRY_MS * (0.5 + Math.random()));

  async function reconnect() {
    disconnect();
    const answered = await serverAnswers();
    if (socket) return;
    attempts.failed({ serverAnswered: answered });
    if (attempts.areBlocked) onBlocked?.();
    if (answered) return connect();
    onUnreachable?.();
    reconnectSoon();
  }

  // After the page's other scripts, so that htmx is listening.
  document.addEventListener("DOMContentLoaded", connect);
  addEventListener("online", reconnect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  return { send: (text) => socket?.readyState === WebSocket.OPEN && socket.send(text) };
}
