// Keyboard shortcuts, and moving the focus as the table changes.

import { storageKey } from "../site-path.js";
import { readScores, readTrick } from "./announcer.js";
import { cards, playable } from "./hand.js";
import { $, on, state } from "./state.js";

const letterKeys = $("#letter-keys");
const shownKey = (id) => $(id).textContent.toLowerCase();
const READERS = { [shownKey("#trick-key")]: readTrick, [shownKey("#scores-key")]: readScores };

let pointing = true; // The last input was a finger or a mouse, so no focus ring is wanted.
let focusedPlace = 0;
let turnFocusedFor = null;

function step(among, by) {
  const all = cards();
  const from = all.indexOf(document.activeElement);
  if (from < 0) return playable()[0] ?? all[0];
  const onward = among.filter((card) => (all.indexOf(card) - from) * by > 0);
  return (onward.length ? onward : among).at(by > 0 ? 0 : -1);
}

const MOVES = {
  ArrowRight: () => step(cards(), 1),
  ArrowLeft: () => step(cards(), -1),
  ArrowDown: () => step(playable(), 1),
  ArrowUp: () => step(playable(), -1),
  Home: () => cards()[0],
  End: () => cards().at(-1),
};

document.addEventListener("keydown", (event) => {
  pointing = false;
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ($("dialog:modal") || target.closest("dialog, input, textarea, select")) return;
  if (key in MOVES && cards().length) {
    event.preventDefault();
    MOVES[key]()?.focus();
  } else if (event.repeat) {
    // A key held down would go on to play whichever card gets the focus next.
    if (key === "Enter") event.preventDefault();
  } else if (letterKeys.checked && key.length === 1) {
    const letter = key.toLowerCase();
    if (letter in READERS) READERS[letter]();
    else $(`[data-key="${CSS.escape(letter)}"]`)?.click();
  }
});

document.addEventListener("pointerdown", () => (pointing = true));
// A screen reader presses buttons without any key reaching the page.
document.addEventListener("click", ({ detail, isTrusted }) => {
  if (isTrusted && !detail) pointing = false;
});
document.addEventListener("focusin", ({ target }) => {
  if (cards().includes(target)) focusedPlace = cards().indexOf(target);
});

function keepFocus() {
  if (pointing || $("dialog:modal")) return;
  const { turn, ownTurn } = state.header;
  const active = document.activeElement;
  const lost = active === document.body;
  const inHand = cards().includes(active);
  if (!lost && !inHand) return;
  const button = $("#banner [data-default]") ?? $("#sheet [data-default]") ?? $("#sheet .sheet");
  if (button && lost) return button.focus();
  if (ownTurn && (lost || turnFocusedFor !== turn) && !playable().includes(active)) {
    const ahead = playable().find((card) => cards().indexOf(card) >= focusedPlace);
    (ahead ?? playable().at(-1))?.focus();
  } else if (lost) {
    (cards()[focusedPlace] ?? cards().at(-1))?.focus();
  }
  if (ownTurn) turnFocusedFor = turn;
}

on("table:state", keepFocus);
$("#sheet").addEventListener("animationend", keepFocus);

try {
  letterKeys.checked = localStorage.getItem(storageKey("letter-keys")) !== "off";
  letterKeys.addEventListener("change", () =>
    localStorage.setItem(storageKey("letter-keys"), letterKeys.checked ? "on" : "off"),
  );
} catch {
  // Storage is blocked, so the choice lasts as long as the page.
}
