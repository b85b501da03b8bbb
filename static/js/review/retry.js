// The "Try again" page: tapping a card in the hand submits it, and the board shows that choice.

import { judgements } from "./notes.js";

const hand = document.getElementById("hand");
const optionFor = (card) => document.querySelector(`[name=cards][value="${card?.dataset.card}"]`);

function markCards() {
  const judged = judgements(document.getElementById("attempt").dataset);
  for (const card of document.querySelectorAll("#board [data-card]")) {
    card.toggleAttribute("data-option", Boolean(optionFor(card)));
    if (judged.has(card.dataset.card)) card.dataset.judged = judged.get(card.dataset.card);
  }
}

hand.addEventListener("click", ({ target }) => optionFor(target.closest("[data-card]"))?.click());
document.addEventListener("htmx:afterSwap", markCards);
markCards();
