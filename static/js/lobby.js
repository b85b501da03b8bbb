// htmx swaps in each new list of tables. This brings the socket back when the server returns.

import { showNotice } from "./notice.js";
import { noteBuild } from "./upgrade.js";

const RETRY_MS = 2000;

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  if (!event.detail.message.startsWith("{")) return;
  event.preventDefault();
  const { notice } = JSON.parse(event.detail.message); // A heartbeat has none.
  if (notice) showNotice(notice);
});

document.addEventListener("htmx:wsAfterMessage", () => {
  noteBuild(document.getElementById("lobby-tables").dataset.build);
});

document.addEventListener("htmx:wsClose", ({ target, detail }) => {
  // The extension retries by itself only after these codes.
  if ([1006, 1011, 1012, 1013].includes(detail.event.code)) return;
  setTimeout(() => reconnect(target), RETRY_MS);
});

function reconnect(holder) {
  const fresh = holder.cloneNode(true);
  holder.replaceWith(fresh);
  htmx.process(fresh);
}

document.addEventListener("DOMContentLoaded", () => {
  htmx.config.wsReconnectDelay = () => RETRY_MS * (0.5 + Math.random());
});
