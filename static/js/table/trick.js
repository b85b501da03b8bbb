// Animation of played cards, and of a finished trick that the server has already cleared.

import { floatPoints } from "./moments.js";
import {
  animate,
  cardFace,
  displaced,
  EASE_IN_OUT,
  flyIn,
  scaled,
  seatPosition,
  positionOf,
} from "./motion.js";
import { sound } from "./sound.js";
import { $, $$, element, on, readTurn, state } from "./state.js";

const FLIGHT_MS = 300;
const GATHER_MS = 380;
// With GATHER_MS, these fit the server's pauses after a trick (games/services/core/timing.py).
const READING_MS = 1150;
const HURRIED_READING_MS = 420;

const finished = $("#finished-trick");
const sentLayer = $("#sent-card");
let sent = null; // The viewer's card, on the table before the server has answered.
let waiting = null; // A finished trick that is being read.

/** Like a card of the trick, but with no `data-card`: it is only a picture. */
function picture(seat, code) {
  const card = element("span", "trick-card");
  card.dataset.seat = seat;
  card.append(cardFace(code));
  return card;
}

function takeOverFlight(from, to) {
  for (const flight of from.getAnimations()) flight.effect.target = to;
}

function fly(card, seat, from) {
  const start = from ? {} : { rotate: `${seat % 2 ? -35 : 25}deg`, opacity: 0.4 };
  flyIn(card, from ?? seatPosition(seat), FLIGHT_MS, { start });
  sound("card");
}

export const readingMs = () =>
  ($('#prompt[data-tone="news"]') ? HURRIED_READING_MS : READING_MS) * state.pace;
/** How long after a trick's last card it reaches its taker. */
export const gatheredMs = () => readingMs() + scaled(GATHER_MS);

/** Before the frame with a trick's last card is applied: keep the others on show. */
export function keepTrick() {
  gatherNow();
  const kept = $$("#trick > *").map((card) => {
    const copy = picture(card.dataset.seat, card.dataset.card);
    takeOverFlight(card, copy);
    return copy;
  });
  waiting = { cards: kept };
  finished.append(...kept);
}

/** `from` is where the card lay in the viewer's hand, if it was there. */
export function showPlayed({ seat, card: code }, from) {
  let card = $(`#played-${code}`);
  if (card) gatherNow();
  else if (waiting) {
    card = finished.appendChild(picture(seat, code));
    waiting.cards.push(card);
  }
  if (sent?.code !== code) {
    if (card) fly(card, seat, from);
    else sound("card");
  } else if (card) takeOverFlight(sent.card, card);
  withdraw();
  return card;
}

export function showTaken({ seat, points, icon, heavy }) {
  if (!waiting) return;
  waiting.cards.find((card) => card.dataset.seat === String(seat))?.classList.add("is-taker");
  Object.assign(waiting, { seat, points, icon, heavy, timer: setTimeout(gatherNow, readingMs()) });
}

export function gatherNow() {
  if (!waiting) return;
  const { cards, seat, points, icon, heavy, timer } = waiting;
  waiting = null;
  clearTimeout(timer);
  if (seat === undefined) {
    for (const card of cards) card.remove();
    return;
  }
  const [middle, taker] = [positionOf(finished), seatPosition(seat)];
  for (const card of cards) {
    const home = positionOf(card);
    const path = [
      { translate: "0 0", scale: 1, opacity: 1 },
      { ...displaced(home, { ...middle, width: home.width }), opacity: 1, offset: 0.35 },
      { ...displaced(home, taker), opacity: 1, offset: 0.92 },
      { ...displaced(home, taker), opacity: 0 },
    ];
    const leaving = animate(card, path, GATHER_MS, { easing: EASE_IN_OUT, fill: "forwards" });
    setTimeout(() => card.remove(), leaving ? scaled(GATHER_MS) : 0);
  }
  sound("gather");
  if (points) setTimeout(() => floatPoints(seat, points, { icon, heavy }), scaled(GATHER_MS * 0.8));
}

export function clearTrick() {
  clearTimeout(waiting?.timer);
  waiting = null;
  finished.replaceChildren();
}

function withdraw() {
  sentLayer.replaceChildren();
  sent = null;
}

on("table:playing", (held) => {
  // In a lesson, the third card of a pass is chosen as if it were played.
  if (readTurn(state.header.turn).phase === "pass") return;
  gatherNow();
  const { seat } = state.header;
  sent = { code: held.dataset.card, card: picture(seat, held.dataset.card) };
  sentLayer.append(sent.card);
  fly(sent.card, seat, positionOf(held.firstElementChild));
});

on("table:undone", withdraw);
