// Draws a replay's position, as templates/review/_board.html draws the first one.

import { turnUp } from "../card-face.js";
import { gettext, pgettext } from "../words.js";

const SUITS = "CDSH";
const RANKS = "23456789TJQKA";
const MARKS = {
  passed: pgettext("of a card", "passed"),
  received: pgettext("of a card", "received"),
};
const JUDGEMENTS = {
  mistake: pgettext("of a card", "a mistake"),
  better: pgettext("of a card", "better"),
  sound: pgettext("of a card", "chosen"),
  unclear: pgettext("of a card", "chosen"),
  named: pgettext("of a card", "named in the reason"),
};
const FLIGHT = { duration: 170, easing: "ease-out" };

export class Board {
  #element;
  #replay;
  #back;

  constructor(element, replay) {
    this.#element = element;
    this.#replay = replay;
    this.#back = element.querySelector("#card-back").content.firstElementChild;
  }

  // `judged` maps a card to a key of JUDGEMENTS.
  draw(frame, { onlySeat, judged, animate }) {
    const [seat, newest] = frame.trick.at(-1) ?? [];
    const from = animate && newest && this.#placeInHand(seat, newest);
    this.#element.toggleAttribute("data-only-seat", onlySeat);
    this.#element.querySelector("#frame-title").textContent = frame.title;
    for (const side of this.#element.querySelectorAll(".side")) {
      this.#drawSide(side, frame, onlySeat, judged);
    }
    const trick = this.#element.querySelector("#trick");
    this.#fill(
      trick,
      frame.trick.map(([by, code]) => this.#played(by, code, frame.taker, judged.get(code) === "named")),
    );
    if (from) fly(trick.lastElementChild, from);
  }

  #drawSide(side, frame, onlySeat, judged) {
    const seat = Number(side.dataset.seat);
    side.toggleAttribute("data-active", seat === frame.active);
    side.querySelector(".plate-taken").textContent = frame.plates[seat].taken;
    side.querySelector(".plate-voids").textContent = frame.plates[seat].voids;
    const hand = inPreferredOrder(frame.hands[seat]);
    const hidden = onlySeat && seat !== this.#replay.seat;
    const faces = hidden ? hand.filter((code) => this.#replay.known.includes(code)) : hand;
    const backs = Array.from({ length: hand.length - faces.length }, () => this.#card());
    const held = faces.map((code) => this.#held(code, frame, judged.get(code)));
    this.#fill(side.querySelector(".hand"), [...backs, ...held]);
  }

  #held(code, frame, judgement) {
    const mark = frame.marked.includes(code) && frame.mark;
    const words = [this.#replay.cardNames[code], MARKS[mark], JUDGEMENTS[judgement]];
    const card = this.#card(code, words.filter(Boolean).join(", "));
    if (mark) card.dataset.mark = mark;
    if (judgement) card.dataset.judged = judgement;
    return card;
  }

  #played(seat, code, taker, isNamed) {
    const values = { name: this.#replay.names[seat], card: this.#replay.cardNames[code] };
    const card = this.#card(code, gettext("%(name)s: %(card)s", values));
    card.className = seat === taker ? "trick-card is-taker" : "trick-card";
    card.dataset.seat = seat;
    if (isNamed) card.dataset.judged = "named";
    return card;
  }

  #card(code, label) {
    const card = document.createElement("span");
    card.append(this.#back.cloneNode(true));
    if (code) {
      turnUp(card, code);
      card.setAttribute("role", "img");
      card.setAttribute("aria-label", label);
      card.dataset.card = code;
    }
    return card;
  }

  // Cards that stay are left alone, since a new one takes a moment to find its picture.
  #fill(holder, cards) {
    const spare = [...holder.children];
    const wanted = cards.map((card) => {
      const index = spare.findIndex((old) => old.isEqualNode(card));
      return index < 0 ? card : spare.splice(index, 1)[0];
    });
    for (const old of spare) old.remove();
    wanted.forEach((card, index) => {
      if (holder.children[index] !== card)
        holder.insertBefore(card, holder.children[index] ?? null);
    });
  }

  #placeInHand(seat, code) {
    const hand = this.#element.querySelector(`.side[data-seat="${seat}"] .hand`);
    return (hand.querySelector(`[data-card="${code}"] svg`) ?? hand).getBoundingClientRect();
  }
}

function inPreferredOrder(codes) {
  const { order } = document.documentElement.dataset;
  const key = ([rank, suit]) =>
    SUITS.indexOf(suit) * (order === "suits-reversed" ? -100 : 100) +
    RANKS.indexOf(rank) * (order === "descending" ? -1 : 1);
  return codes.toSorted((a, b) => key(a) - key(b));
}

function fly(card, from) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  card.animate({ translate: [`${x}px ${y}px`, "0 0"] }, FLIGHT);
}
