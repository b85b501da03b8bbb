// The table's dialog, chat and sound buttons, and sending preferences to the server.

import { setPreference } from "../preferences.js";
import { gettext } from "../words.js";
import { togglePanel } from "./panels.js";
import { $, on, preferences, readTurn, state, table } from "./state.js";
import { send } from "./transport.js";

const chatButton = $("#open-chat");
const soundButton = $("#toggle-sound");
let takingBack = null;

function markUnread(unread) {
  chatButton.toggleAttribute("data-unread", unread);
  chatButton.ariaLabel = unread ? gettext("Chat, new messages") : gettext("Chat");
}

function isOutside(dialog, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("dialog") && isOutside(target, event)) target.close();
  const button = target.closest("[data-opens], [data-closes]");
  if (!button) return;
  button.closest("dialog")?.close();
  const dialog = document.getElementById(button.dataset.opens);
  if (dialog?.matches(".over-table")) togglePanel(dialog);
  else dialog?.showModal();
  if (button === chatButton) markUnread(false);
});

function sendPreferences() {
  const { seat, status } = state.header;
  if (seat === null || status !== "playing" || chatButton) return;
  if (preferences.pace !== state.header.paceName) send({ action: "pace", pace: preferences.pace });
  if (preferences.counter === "on" && "aids" in table.dataset && !$("#counter > *"))
    send({ action: "counter" });
  if ("coachable" in table.dataset) syncCoach();
}

let coachWanted = null; // Set from a press of the switch until the game agrees with it.

/** Each game has its own setting. At a table the switch shows that one, and changes it too. */
function syncCoach() {
  const coachOn = !$("#coach").hidden;
  if (coachWanted === coachOn) coachWanted = null;
  if (coachWanted !== null) return send({ action: "coach", on: coachWanted });
  for (const input of document.querySelectorAll('[data-preferences] [name="coach"]'))
    input.checked = input.value === (coachOn ? "on" : "off");
}

const showSound = () => soundButton?.setAttribute("aria-pressed", preferences.sound !== "off");
soundButton?.addEventListener("click", () =>
  setPreference("sound", preferences.sound === "off" ? "on" : "off"),
);
showSound();

on("preferences:changed", ({ name }) => {
  showSound();
  if (name === "coach") coachWanted = preferences.coach === "on";
  if (["pace", "counter", "coach"].includes(name)) sendPreferences();
});

on("table:sent", ({ action }) => {
  if (action === "take_back") takingBack = state.header.turn;
});

/** Resend a take-back that was late only because a computer played meanwhile. */
function takeBackAgain() {
  const [asked, now] = [readTurn(takingBack), readTurn(state.header.turn)];
  const stillWanted =
    asked.round === now.round && asked.takeBacks === now.takeBacks && now.played > asked.played;
  takingBack = state.header.turn;
  if (stillWanted) send({ action: "take_back" });
}

on("table:frame", ({ go, whole, action, late, events, seat }) => {
  if (go) location.assign(go);
  if (whole) sendPreferences();
  if (action === "take_back" && late && takingBack) takeBackAgain();
  const heard = events?.some((event) => event.kind === "said" && event.seat !== seat);
  if (heard && !$("#chat-dialog").open) markUnread(true);
});
