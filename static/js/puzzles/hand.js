// A puzzle's hand: the arrow keys move along the cards that may be chosen, as at the table.

const hand = document.getElementById("hand");
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

// The address names the puzzle on show, so that Back returns to it. A run names none.
const { puzzle } = hand.closest("form").elements;
if (puzzle) {
  const address = new URL(location);
  address.searchParams.set("puzzle", puzzle.value);
  history.replaceState(null, "", address);
}

document.addEventListener("keydown", (event) => {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  if (document.querySelector(":popover-open")) return;
  event.preventDefault();
  const cards = [...hand.querySelectorAll("button:enabled")];
  const from = cards.indexOf(document.activeElement);
  cards.at(from < 0 ? Math.min(step, 0) : (from + step) % cards.length).focus();
});
