// Choosing a card before one's turn. It takes two taps, so that a stray one plans nothing.

import { gettext } from "../words.js";
import { cardName } from "./announcer.js";
import { clearNotice, notify, NOTICE_MS, OFFLINE } from "./notices.js";
import { handSize } from "./seating.js";
import { $, $$, on, readTurn, skipping, state, table } from "./state.js";
import { send } from "./transport.js";

const IF_LED = {
  C: gettext("It is not your turn. Tap again to play this card if clubs are led"),
  D: gettext("It is not your turn. Tap again to play this card if diamonds are led"),
  H: gettext("It is not your turn. Tap again to play this card if hearts are led"),
  S: gettext("It is not your turn. Tap again to play this card if spades are led"),
};

let offered = null; // The plan that a second tap on its card makes.
let offerTimer = 0;

const held = () => $$("#hand > [data-card]");
const plansFor = (code) => $$(`[data-plan="${code}"]`);

/** Plan `card` for a trick and condition. With no card, remove that plan. */
export function sendPlan({ trick, condition, card = "" }) {
  const round = readTurn(state.header.turn).round;
  const sent = send({ action: "plan", round_number: round, trick, condition, card });
  if (!sent) notify(OFFLINE);
  return sent;
}

const removePlan = ({ dataset, value }) => sendPlan({ trick: dataset.trick, condition: value });

function canPlan() {
  const { status, phase, ownTurn } = state.header;
  const playsItself = $('#banner-back, #prompt[data-tone="news"]') || skipping();
  const waiting = status === "playing" && phase === "play" && !ownTurn && !playsItself;
  return waiting && "plannable" in table.dataset;
}

/** The suit led to the trick of the viewer's next card, if that is known. */
function suitToFollow() {
  if ($(`#trick [data-seat="${state.header.seat}"]`)) return null;
  return $("#trick > *")?.dataset.card[1];
}

/** Handle a tap on a card out of turn. Gives false if no card can be planned now. */
export function tapOutOfTurn(card) {
  const [code, led, earlier] = [card.dataset.card, suitToFollow(), offered];
  if (state.header.ownTurn || !(canPlan() || plansFor(code).length)) return false;
  const suit = code[1];
  offered = null;
  if (plansFor(code).length) cancel(plansFor(code));
  else if (led && suit !== led && held().some(({ dataset }) => dataset.card[1] === led))
    notify(gettext("It is not your turn, and you will have to follow suit"));
  else {
    const condition = state.header.byTurns ? (led ?? suit) : "any";
    const plan = { trick: handSize() - held().length + 1, condition, card: code };
    if (JSON.stringify(plan) === JSON.stringify(earlier)) confirm(plan);
    else offer(plan, led);
  }
  markPlans();
  return true;
}

function offer(plan, led) {
  offered = plan;
  const always = gettext("It is not your turn. Tap again to play this card when it is");
  notify((!led && IF_LED[plan.condition]) || always, "plan");
  clearTimeout(offerTimer);
  offerTimer = setTimeout(withdrawOffer, NOTICE_MS);
}

function withdrawOffer() {
  offered = null;
  markPlans();
}

function confirm(plan) {
  const card = cardName(plan.card);
  if (sendPlan(plan)) notify(gettext("Planned: %(card)s. Tap it to cancel", { card }), "plan");
}

function cancel(plans) {
  if (plans.every(removePlan)) notify(gettext("The plan is cancelled"), "plan");
}

export function markPlans() {
  const { ownTurn } = state.header;
  // On one's turn a tap plays a card, so none may look as if a tap would cancel it.
  const choosing = ownTurn && !$('#prompt[data-tone="plan"]');
  for (const card of held()) {
    const planned = !choosing && plansFor(card.dataset.card).length > 0;
    card.toggleAttribute("data-offered", card.dataset.card === offered?.card);
    card.toggleAttribute("data-planned", planned);
    if (planned && !ownTurn) card.setAttribute("aria-describedby", "planned-note");
    else card.removeAttribute("aria-describedby");
  }
}

on("table:state", () => offered && !canPlan() && withdrawOffer());
on("table:frame", ({ action, late }) => action === "plan" && late && clearNotice());

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-plan]");
  if (button) removePlan(button);
});

// By turns there may be several plans, which one key should not undo.
document.addEventListener("keydown", ({ key }) => {
  const premoves = state.header.byTurns ? [] : $$("[data-plan]");
  if (key === "Escape" && premoves.length && !$("dialog[open]")) cancel(premoves);
});
