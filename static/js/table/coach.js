// The coach: asks "why not?" about a card without playing it, and announces the coach's answers.

import { gettext } from "../words.js";
import { announce, cardName } from "./announcer.js";
import { cards, choose, play, playable, whyNotNow } from "./hand.js";
import { clearNotice, notify, OFFLINE } from "./notices.js";
import { send } from "./socket.js";
import { $, $$, on, state, table, textOf } from "./state.js";

const PASS_SIZE = 3;
const SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

let askingFor = null; // The turn in which a tap on a card asks about it.
let lastSaid = "";

const canAsk = () => Boolean($('#why-not:not([aria-disabled="true"])'));

function ask(asked) {
  clearNotice();
  const value = asked.map((card) => card.dataset.card).join(" ");
  if (!send({ action: "why_not", value })) notify(OFFLINE);
}

function setAsking(asking) {
  askingFor = asking ? state.header.turn : null;
  table.toggleAttribute("data-asking", asking);
  if (state.header.phase === "play") $("#why-not")?.setAttribute("aria-pressed", asking);
}

function pressWhyNot(byLetterKey) {
  if (!canAsk()) return notify(whyNotNow());
  if (state.header.phase === "pass") {
    const picked = $$('#hand > [aria-pressed="true"]');
    return picked.length === PASS_SIZE ? ask(picked) : notify(gettext("Pick three cards first"));
  }
  const focused = document.activeElement;
  if (byLetterKey && cards().includes(focused))
    return playable().includes(focused) ? ask([focused]) : choose(focused); // which says why not
  setAsking(askingFor === null);
  if (askingFor) announce(gettext("Choose a card to ask about. It will not be played."));
}

const spelledOut = (text) =>
  text.replace(/(10|\w)([♣♦♥♠])/g, (_, rank, sign) => cardName([rank, SIGNS[sign]]));

function readOut() {
  const speaks = $(
    '#coach[data-news], #coach[data-tone]:not([data-tone="quiet"], [data-tone="thinking"])',
  );
  const [title, text] = $$("#coach-words > *").map(textOf);
  const said = speaks ? spelledOut(`${title}${title.endsWith("?") ? "" : "."} ${text}`) : "";
  if (said === lastSaid) return;
  lastSaid = said;
  $("#coach-words")?.scrollTo(0, 0);
  if (said) announce(said);
  if ($("#take-back-mistake[data-key]")) announce(gettext("You can take it back."));
}

export function showCoach() {
  setAsking(askingFor === state.header.turn && canAsk());
  readOut();
}

on("table:state", showCoach);
on("table:asked", (card) => ask([card]));

document.addEventListener("click", ({ target, isTrusted }) => {
  if (target.closest("#why-not")) pressWhyNot(!isTrusted);
  else if (target.closest("#play-asked")) play($("#play-asked").dataset.plays);
});
