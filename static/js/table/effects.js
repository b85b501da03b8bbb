// Turns each frame's events into motion and sound. The page is already up to date by then.

import { gettext } from "../words.js";
import { cards } from "./hand.js";
import {
  breakHeart,
  caption,
  celebrate,
  dropCostlyCard,
  floatPoints,
  MOON_MS,
  raiseMoon,
} from "./moments.js";
import { animate, cardFace, flyIn, moving, scaled, seatPosition, positionOf, travel } from "./motion.js";
import { holdScores, releaseScores } from "./regions.js";
import { handSize, seats } from "./seating.js";
import { sound } from "./sound.js";
import { $, $$, element, eventIn, on, state } from "./state.js";
import { clearTrick, gatheredMs, keepTrick, showPlayed, showTaken } from "./trick.js";

const DEAL_STEP_MS = 52;
const PASS_MS = 620;
const CHIPS_MS = 950;

let positionsBefore = new Map(); // Where each card lay before the frame.
let hadSheet = false;
let lastPlayed = null;
let busyMs = 0; // The length of this frame's animations so far.
const timers = [];
let chimedFor = null;

function later(action) {
  if (busyMs) timers.push(setTimeout(action, busyMs));
  else action();
}

export function deal() {
  sound("deal");
  if (!moving()) return;
  const deck = { ...positionOf($(".centre")), width: seatPosition(0).width * 1.3 };
  const hands = [
    cards().map((card) => card.firstElementChild),
    ...$$(".fan").map((fan) => [...fan.children]),
  ];
  const flights = hands.flatMap((hand, seat) =>
    hand.map((face, place) => [face, (place + seat / hands.length) * DEAL_STEP_MS]),
  );
  for (const [face, delay] of flights) {
    flyIn(face, deck, 340, { delay, start: { opacity: 0, rotate: "-20deg" } });
  }
  animate($("#passing"), { opacity: [0, 1] }, 250, { delay: handSize() * DEAL_STEP_MS });
}

function exchange({ direction, passed = [], received = [] }) {
  const own = state.header.seat;
  sound("pass");
  if (!moving()) return;
  for (const seat of seats()) {
    const target = (seat + direction) % seats().length;
    for (const place of [0, 1, 2]) {
      const [from, to, delay] = [seatPosition(seat), seatPosition(target), place * 80];
      const arriving = target === own && $(`#card-${received[place]} > *`);
      if (arriving) flyIn(arriving, from, PASS_MS, { delay: delay + 380, start: { opacity: 0 } });
      else if (seat !== own) travel(cardFace("back"), from, to, PASS_MS, delay);
      else travel(cardFace(passed[place]), positionsBefore.get(passed[place]) ?? from, to, PASS_MS, delay);
    }
  }
}

function slideChips(amounts, toPool) {
  if (!amounts.some(Boolean)) return;
  sound("chips");
  for (const [seat, amount] of amounts.entries()) {
    const width = seatPosition(seat).width * 0.5;
    const ends = [seatPosition(seat), positionOf($(".pool-piles"))].map((end) => ({ ...end, width }));
    if (!toPool) ends.reverse();
    for (let chip = 0; chip < Math.min(amount, toPool ? 4 : 9); chip++) {
      travel(element("i", "chip"), ...ends, 520, chip * 50);
    }
    if (amount && !toPool) setTimeout(() => floatPoints(seat, amount, { good: true }), scaled(450));
  }
}

function showJack() {
  caption(gettext("A jack! The pool stays"), 1200);
  animate($("#pool"), { scale: [1, 1.3, 1] }, 700);
  sound("chips");
}

/** The cards that stay in the hand slide to their new places. */
function slideHand() {
  for (const card of cards()) {
    const was = positionsBefore.get(card.dataset.card);
    if (!was) continue;
    const [x, y] = [was.left - card.offsetLeft, was.top - card.offsetTop];
    if (x || y) animate(card.firstElementChild, { translate: [`${x}px ${y}px`, "0 0"] }, 260);
  }
}

/** A round that ends early leaves cards in the hand. They stay while its last trick is read. */
function keepHand(played) {
  const kept = Object.assign(element("div", "hand"), { ariaHidden: "true" });
  for (const card of cards().filter(({ dataset }) => dataset.card !== played)) {
    const slot = kept.appendChild(element("span"));
    slot.style.cssText = card.style.cssText;
    slot.append(cardFace(card.dataset.card));
  }
  $("#hand").before(kept);
  animate(kept, { opacity: [1, 0], translate: ["0 0", "0 30%"] }, 300, {
    delay: 1200,
    fill: "both",
  });
  setTimeout(() => kept.remove(), scaled(1500));
}

const EFFECTS = {
  anted: ({ chips }) => slideChips(chips, true),
  dealt: deal,
  exchanged: exchange,
  played(event) {
    lastPlayed = showPlayed(event, positionsBefore.get(event.card));
    if (event.costly) {
      dropCostlyCard(lastPlayed, event.costly);
      sound("costly");
    } else if (event.bonus) {
      caption(event.bonus);
      sound("bonus");
    }
  },
  hearts_broken() {
    breakHeart(lastPlayed);
    sound("broken");
  },
  gathered(event) {
    showTaken(event);
    busyMs = gatheredMs();
  },
  moon({ text }) {
    later(() => {
      raiseMoon(text);
      sound("moon");
    });
    busyMs += scaled(MOON_MS - 250);
  },
  paid({ chips, outcome }) {
    later(() => (outcome === "jack" ? showJack() : slideChips(chips, false)));
    if (busyMs) holdScores(busyMs + scaled(450));
    busyMs += scaled(CHIPS_MS + 250);
  },
  over({ winners }) {
    if (!winners.includes(state.header.seat)) return;
    later(() => {
      celebrate();
      sound("win");
    });
  },
  taken_back() {
    sound("pass");
    const returned = cards().filter((card) => !positionsBefore.has(card.dataset.card));
    for (const { firstElementChild: face } of returned) {
      flyIn(face, { ...positionOf($(".centre")), width: positionOf(face).width }, 320);
    }
  },
};

on("table:before-frame", (header) => {
  const missed = header.whole && header.version !== state.header.version;
  if (missed || eventIn(header, "dealt") || eventIn(header, "taken_back")) {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    clearTrick();
    releaseScores();
  }
  if (eventIn(header, "played")) releaseScores();
  positionsBefore = new Map();
  hadSheet = Boolean($("#sheet > *"));
  if (!state.pace) return;
  if (moving() && !eventIn(header, "dealt")) {
    for (const card of cards()) {
      positionsBefore.set(card.dataset.card, {
        ...positionOf(card.firstElementChild),
        left: card.offsetLeft,
        top: card.offsetTop,
      });
    }
  }
  if (eventIn(header, "gathered")) {
    keepTrick();
    holdScores(gatheredMs());
    if (header.phase !== "play") keepHand(eventIn(header, "played").card);
  }
});

on("table:state", (header) => {
  busyMs = 0;
  for (const event of header.events ?? []) EFFECTS[event.kind]?.(event);
  slideHand();
  if (!hadSheet && $("#sheet > *")) {
    const { style } = $(".table-layout");
    style.setProperty("--sheet-delay", `${busyMs}ms`);
    style.setProperty("--sheet-time", `${scaled(300)}ms`);
  }
  const choosing = header.ownTurn && !$('#prompt[data-tone="plan"]');
  if (choosing && header.phase === "play" && chimedFor !== header.turn) {
    chimedFor = header.turn;
    timers.push(
      setTimeout(() => state.header.turn === header.turn && sound("turn"), busyMs || scaled(280)),
    );
  }
});

on("table:picked", () => sound("pick"));
