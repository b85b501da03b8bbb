// Shows a call (a pushed message with a link, such as to a club's table) as a notification card.
// If the call asks for it, and no typed input would be lost, the link is followed at once.
// A page may show a call itself, with its address in `data-call`. Once in view, that replaces the card.

import { load, store } from "../storage.js";

const FOLLOWED = "presence:followed"; // Someone who presses Back is not sent there again.
const IN_PLAY = '#table:not([data-watching], [data-phase="over"])';
const TYPED_FIELD = "form[method=post] :is(textarea, input:not([type=checkbox], [type=radio]))";

const holder = document.getElementById("presence-calls");
const shown = new Map(); // The cards, by their address.
let hasTyped = false;

export function showCall({ url, go, html }) {
  if (url === location.pathname || shown.has(url) || load(`dismissed:${url}`)) return;
  shown.set(url, null);
  if (go && !isInUse() && load(FOLLOWED) !== url) {
    store(FOLLOWED, url);
    location.assign(url);
    return;
  }
  holder.insertAdjacentHTML("beforeend", html);
  const card = holder.lastElementChild;
  shown.set(url, card);
  card.querySelector("[data-dismiss]").addEventListener("click", () => {
    card.remove();
    if (card.querySelector("[data-stays-dismissed]")) store(`dismissed:${url}`, true);
  });
  removeDuplicates();
}

function removeDuplicates() {
  if (!holder.childElementCount) return;
  for (const each of document.querySelectorAll("[data-call]")) {
    const { top, bottom } = each.getBoundingClientRect();
    const bar = document.querySelector(".bottom-bar")?.offsetHeight ?? 0;
    if (top >= 0 && bottom <= innerHeight - bar) withdrawCall(each.dataset.call);
  }
}
for (const type of ["scroll", "htmx:afterSwap", "htmx:oobAfterSwap"]) {
  document.addEventListener(type, removeDuplicates);
}

export function withdrawCall(url) {
  shown.get(url)?.remove();
}

// A background tab keeps its place too, unless it shows a club or a table.
function isInUse() {
  const isSetAside = document.hidden && !document.querySelector("[data-presence]");
  return hasTyped || isSetAside || document.querySelector(IN_PLAY);
}

// Unsent chat does not stop the page from going to the next game.
document.addEventListener("input", ({ target }) => {
  hasTyped ||= target.matches(TYPED_FIELD) && !document.getElementById("table");
});
