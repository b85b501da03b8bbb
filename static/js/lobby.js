// Keeps the list of tables up to date.

import { noWebSockets } from "./blocked.js";
import { showNotice } from "./notice.js";
import { keepOpen, reloadForNewSession } from "./socket.js";
import { noteBuild } from "./upgrade.js";

const lost = document.getElementById("lobby-lost");
const reconnecting = lost.textContent;
const warn = (textContent) => Object.assign(lost, { hidden: false, textContent });
const tables = () => document.getElementById("lobby-tables");

function show(message) {
  lost.hidden = true;
  if (message.startsWith("{")) {
    const { notice } = JSON.parse(message); // A heartbeat has none.
    if (notice) showNotice(notice);
    return;
  }
  htmx.swap(tables(), message, { swapStyle: "outerHTML" });
  noteBuild(tables().dataset.build);
}

keepOpen(document.getElementById("lobby").dataset.socket, {
  onMessage: show,
  onSessionEnded: reloadForNewSession,
  onUnreachable: () => warn(reconnecting),
  onBlocked: () => warn(noWebSockets()),
});
