// Pointer input on the hand. A card rises while pressed, and is chosen on release.

import { choose } from "./hand.js";
import { $, state } from "./state.js";

const SLIDE_PX = 12; // Less than this is a tap that wobbled.

let press = null;
let lastClicked = null;

const cardAt = (target) => target?.closest("#hand > [data-card]");
const moment = () => `${state.header.turn} ${state.header.ownTurn}`;

function touch(card) {
  $("#hand > [data-touched]")?.removeAttribute("data-touched");
  if (card?.getAttribute("aria-disabled") !== "true") card?.setAttribute("data-touched", "");
}

document.addEventListener("pointerdown", ({ target, clientX, clientY, button, isPrimary }) => {
  if (!isPrimary) return;
  const card = button === 0 && cardAt(target);
  press = card ? { card, x: clientX, y: clientY, began: moment(), slid: false, down: true } : null;
  touch(press?.card);
});

// In a full hand a card is narrower than a thumb, so the press can slide to the one that was meant.
document.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
  if (!press?.down || !isPrimary) return;
  press.slid ||= Math.hypot(clientX - press.x, clientY - press.y) > SLIDE_PX;
  if (!press.slid) return;
  const flickingUp = press.y - clientY > Math.abs(clientX - press.x);
  if (!flickingUp) press.card = cardAt(document.elementFromPoint(clientX, clientY));
  touch(press.card);
});

document.addEventListener("pointerup", ({ isPrimary }) => {
  if (!press?.down || !isPrimary) return;
  press.down = false;
  touch(null);
  if (press.slid && press.card && press.began === moment()) choose(press.card);
});

document.addEventListener("pointercancel", () => {
  press = null;
  touch(null);
});

// The second half of a double click must not press whatever has taken the place of the first.
function ignoreStrayClick(event) {
  const quickTapsMeant = event.pointerType === "touch" && !state.pace;
  if (event.detail > 1 && lastClicked?.isConnected === false && !quickTapsMeant)
    event.stopPropagation();
  else lastClicked = event.target.closest("button");
}
document.addEventListener("click", ignoreStrayClick, { capture: true });

document.addEventListener("click", ({ target, detail }) => {
  const card = cardAt(target);
  const tap = detail > 0 ? press : null; // A key or a screen reader clicks without a press.
  press = null;
  if (!card || tap?.slid) return;
  // A tap that began before the viewer's turn plays nothing.
  if (tap && tap.began !== moment() && state.header.ownTurn) return;
  choose(tap?.card.isConnected ? tap.card : card);
});
