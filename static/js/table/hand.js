// The viewer's hand: the cards picked, and a move that the server has yet to confirm.

import { load, store } from "../storage.js";
import { gettext } from "../words.js";
import { drawHand } from "./cards.js";
import { shake } from "./motion.js";
import { clearNotice, notify, OFFLINE } from "./notices.js";
import { markPlans, tapOutOfTurn } from "./plans.js";
import { layOut } from "./rows.js";
import { $, $$, emit, eventIn, on, preferences, readTurn, state, table } from "./state.js";
import { expectAnswer, send } from "./transport.js";

const PICKS = `picks:${location.pathname}`;
const PASS_SIZE = 3;
const STILL_TO_PICK = {
  1: gettext("Pick one more card first"),
  2: gettext("Pick two more cards first"),
  3: gettext("Pick three cards first"),
};
const FORCED_CARD_MS = 550;
const FINISHED_TRICK_MS = 1100;

let picked = [];
let lifted = null; // Tapped once, where it takes two taps to play.
let pending = null;
let decidedFor = null; // The turn that `picked` and `lifted` belong to.
let forcedTimer = 0;

export const cards = () => $$("#hand > [data-card]");
export const playable = () =>
  cards().filter((card) => card.getAttribute("aria-disabled") !== "true");

/** Handle a tap or key press on a card: pick, play or plan it, or say why it is refused. */
export function choose(card) {
  if (pending) return;
  const code = card.dataset.card;
  if (tapOutOfTurn(card)) return;
  if (!playable().includes(card)) return refuse(card, card.dataset.refusal ?? whyNotNow());
  clearNotice();
  if (state.header.phase === "pass") return pick(card, code);
  if ("asking" in table.dataset) return emit("table:asked", card);
  if (preferences.confirm === "on" && lifted !== code) {
    lifted = code;
    emit("table:picked", card);
    showLocalState();
  } else submit("play", [code]);
}

export function play(code) {
  if (!pending) submit("play", [code]);
}

export function whyNotNow() {
  const { status, phase } = state.header;
  if (status === "paused") return gettext("The game is paused");
  if ($("#banner-back")) return gettext("A computer is playing for you: press “I'm back”");
  if ($('#prompt[data-tone="news"]')) return gettext("The rest of this round plays itself");
  return phase === "pass" ? gettext("You have already passed") : gettext("It is not your turn");
}

function refuse(card, why) {
  shake(card.firstElementChild);
  notify(why);
}

function pick(card, code) {
  if (picked.includes(code)) picked = picked.filter((other) => other !== code);
  else if (picked.length < PASS_SIZE) picked.push(code);
  else return refuse(card, gettext("Three are picked: tap one to put it back"));
  store(PICKS, { turn: decidedFor, picked });
  emit("table:picked", card);
  showLocalState();
}

function pass() {
  if (pending) return;
  const missing = PASS_SIZE - picked.length;
  if (missing) notify(STILL_TO_PICK[missing]);
  else submit("pass", picked);
}

function submit(action, codes) {
  const message = { action, value: codes.join(" "), turn: state.header.turn };
  if (!send(message)) return notify(OFFLINE);
  expectAnswer();
  clearNotice();
  pending = message;
  if (action === "play") emit("table:playing", $(`#card-${codes[0]}`));
  showLocalState();
}

function undo() {
  pending = lifted = null;
  emit("table:undone");
  redraw();
}

function redraw() {
  drawHand();
  showLocalState();
}

function fitHand() {
  const { round, phase } = readTurn(state.header.turn);
  layOut(cards(), `${round} ${phase} ${preferences.order}`);
}

/** A hint for a turn with only one legal card is free. */
function lightHintButton() {
  const [button, { ownTurn }] = [$("#hint"), state.header];
  const canAsk = ownTurn && (button?.dataset.left !== "0" || playable().length === 1);
  button?.setAttribute("aria-disabled", !canAsk);
}

/** Add the browser's own state (picked, lifted, sent) to the hand from the server. */
function showLocalState() {
  const { phase, hand } = state.header;
  const pressed = hand?.passed ?? picked;
  fitHand();
  for (const card of cards()) {
    const code = card.dataset.card;
    if (phase === "pass") card.setAttribute("aria-pressed", pressed.includes(code));
    else card.removeAttribute("aria-pressed");
    if (pending) card.setAttribute("aria-disabled", "true");
    card.toggleAttribute("data-lifted", code === lifted);
    card.toggleAttribute("data-sent", pending?.action === "play" && pending.value === code);
  }
  markPlans();
  $("#passing").toggleAttribute("data-sent", Boolean(pending));
  lightHintButton();
  $("#pass")?.setAttribute("aria-disabled", picked.length !== PASS_SIZE);
  for (const [place, slot] of $$(".passing-slots > *").entries()) {
    const face = $(`#card-${picked[place]} > *`);
    if (!face) slot.replaceChildren();
    else if (!face.isEqualNode(slot.firstChild)) slot.replaceChildren(face.cloneNode(true));
  }
}

function playForcedCard() {
  clearTimeout(forcedTimer);
  const { header, pace } = state;
  if (preferences.autoplay !== "on" || header.phase !== "play" || playable().length !== 1) return;
  const wait = FORCED_CARD_MS + (header.events?.length && !$("#trick > *") ? FINISHED_TRICK_MS : 0);
  forcedTimer = setTimeout(() => {
    if (playable().length === 1) submit("play", [playable()[0].dataset.card]);
  }, wait * pace);
}

export function startHand() {
  decidedFor = state.header.turn;
  const saved = load(PICKS);
  if (saved?.turn === decidedFor) picked = saved.picked.filter((code) => $(`#card-${code}`));
  redraw();
  new ResizeObserver(fitHand).observe(table);
}

on("table:state", (header) => {
  if (header.turn !== decidedFor) {
    [decidedFor, picked, lifted] = [header.turn, [], null];
  }
  if (pending && (pending.turn !== header.turn || !header.ownTurn)) {
    const confirmed = eventIn(header, "played")?.card === pending.value;
    if (confirmed) pending = null;
    else undo();
  }
  // It may have gone down a connection that was already dead. A repeat changes nothing.
  if (pending && header.whole) send(pending);
  showLocalState();
  playForcedCard();
});

on("table:frame", ({ action, late, refused }) => {
  if (pending && action === pending.action && (late || refused)) undo();
});

on("preferences:changed", ({ name }) => {
  if (name === "confirm") lifted = null;
  if (name === "order" || name === "confirm") redraw();
  else fitHand();
  if (name === "autoplay") playForcedCard();
});

document.addEventListener("click", ({ target }) => target.closest("#pass") && pass());
