// Calls: a card over the page or, if the call asks for it and nothing is lost, going there at once.

const IN_PLAY = '#table:not([data-watching], [data-phase="over"])';
const TYPED_FIELD = "form[method=post] :is(textarea, input:not([type=checkbox], [type=radio]))";

const holder = document.getElementById("presence-calls");
const shown = new Set();
let hasTyped = false;

export function showCall({ url, go, html }) {
  if (url === location.pathname || shown.has(url)) return;
  shown.add(url);
  if (go && !isInUse() && isFirstTime(url)) {
    location.assign(url);
    return;
  }
  holder.insertAdjacentHTML("beforeend", html);
  const card = holder.lastElementChild;
  card.querySelector("[data-dismiss]").addEventListener("click", () => card.remove());
}

// A background tab keeps its place too, unless it shows a club or a table.
function isInUse() {
  const isSetAside = document.hidden && !document.querySelector("[data-presence]");
  return hasTyped || isSetAside || document.querySelector(IN_PLAY);
}

// Someone who presses Back is not sent there again.
function isFirstTime(url) {
  try {
    if (sessionStorage.getItem("presence:followed") === url) return false;
    sessionStorage.setItem("presence:followed", url);
  } catch {
    // A browser may deny storage.
  }
  return true;
}

// A table's chat is not worth missing the next game for.
document.addEventListener("input", ({ target }) => {
  hasTyped ||= target.matches(TYPED_FIELD) && !document.getElementById("table");
});
