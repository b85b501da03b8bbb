// A lesson's entry point: the table's own scripts, with requests in place of a socket.

import { csrfToken } from "../csrf.js";
import { announceState } from "../table/announcer.js";
import "../table/controls.js";
import "../table/effects.js";
import { showHeader } from "../table/frames.js";
import { startHand } from "../table/hand.js";
import "../table/keyboard.js";
import { OFFLINE } from "../table/notices.js";
import { $, emit, on, state, table } from "../table/state.js";
import "../table/taps.js";
import { useTransport } from "../table/transport.js";
import { play, skipToEnd } from "./playback.js";

const TIMEOUT_MS = 15_000;

let busy = false;

async function fetchFrames(url, options = {}) {
  busy = true;
  const { frames, refused = OFFLINE } = await fetch(url, {
    ...options,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => ({}));
  busy = false;
  if (frames) play(frames);
  else emit("table:frame", { action: "play", refused });
}

function send({ value }) {
  if (busy) return false;
  fetchFrames(table.dataset.answers, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body: new URLSearchParams({ position: state.header.position, card: value }),
  });
  return true;
}

document.addEventListener("click", ({ target }) => {
  const url = target.closest("[data-frames]")?.dataset.frames;
  if (url === undefined || busy) return;
  if (url) fetchFrames(url);
  else skipToEnd();
});

on("table:state", () => {
  const button = $("#sheet [data-default]") ?? $("#lesson-actions [data-default]");
  if (document.activeElement.matches("body, #hand > *") || state.header.phase === "over")
    button?.focus();
});

useTransport({ send });
state.pace = state.header.pace;
showHeader();
startHand();
announceState();
delete table.dataset.loading;
