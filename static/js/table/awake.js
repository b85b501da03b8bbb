// Keeps the screen on while a live game is being played. Browsers offer that only over HTTPS.

import { on, state } from "./state.js";

let lock = null;
let asking = false;

const wanted = () => state.header.status === "playing" && !state.header.byTurns && !document.hidden;

export async function keepAwake() {
  if (!navigator.wakeLock || asking) return;
  if (wanted() && (!lock || lock.released)) {
    asking = true;
    // A device that is saving power may refuse.
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
  }
  if (!wanted() && lock && !lock.released) await lock.release();
}

on("table:state", keepAwake);
// The browser lets go of the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", keepAwake);
