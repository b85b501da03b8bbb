// The recap of a game by turns, and telling the server how far its player has followed the game.

import { send } from "../table/socket.js";
import { $, on, readTurn, state } from "../table/state.js";

const SEEN_DELAY_MS = 2000; // Cards that come in a run are reported together.

const dialog = $("#recap-dialog");
const rounds = $("#recap");
let missed = false; // Play went on while the page was hidden or offline.
let reported = null;
let timer = 0;

function position({ turn }) {
  const { round, played } = readTurn(turn);
  return `${round} ${played}`;
}

function reportSeen() {
  clearTimeout(timer);
  const now = position(state.header);
  if (!state.header.byTurns || missed || dialog.open || now === reported) return;
  const [round, played] = now.split(" ");
  if (send({ action: "seen", round_number: round, cards_played: played })) reported = now;
}

function reportSeenSoon() {
  clearTimeout(timer);
  timer = setTimeout(reportSeen, SEEN_DELAY_MS);
}

function showRecap() {
  if (!rounds.childElementCount) return reportSeenSoon();
  dialog.show();
  rounds.scrollTop = 0;
}

async function catchUp() {
  if (!missed || document.hidden) return;
  const response = await fetch(dialog.dataset.source).catch(() => null);
  if (!response?.ok || response.redirected) return;
  rounds.innerHTML = await response.text();
  missed = false;
  if (!rounds.childElementCount) dialog.close();
  showRecap();
}

on("table:before-frame", (header) => {
  const moved = position(header) !== position(state.header);
  missed ||= Boolean(header.byTurns) && moved && (document.hidden || Boolean(header.whole));
});
// A page that is shown again asks for the whole table, so this follows every return.
on("table:state", () => (missed ? catchUp() : reportSeenSoon()));

dialog.addEventListener("close", reportSeen);
document.addEventListener("visibilitychange", () => document.hidden && reportSeen());
document.addEventListener("click", ({ target }) => target.closest("a[href]") && reportSeen());

missed = Boolean(state.header.byTurns) && document.hidden;
showRecap();
