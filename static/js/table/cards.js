// Draws the viewer's hand and the tricks from a frame's header. A card keeps its element.

import { gettext, pgettext } from "../words.js";
import { cardLabel, whoTook } from "./announcer.js";
import { cardFace } from "./motion.js";
import { $, element, nameOf, preferences, seatElement, state } from "./state.js";

const RANKS = "23456789TJQKA";
const MARKS = {
  passed: pgettext("after a card's name", "passed"),
  received: pgettext("after a card's name", "received"),
};
const SUGGESTED = pgettext("after a card's name", "suggested");
const NEW = pgettext("a card just received", "new");

let drawnLastTrick; // Undefined, so that the first header differs from it.

/** An attribute whose value is undefined is removed. */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  return node;
}

const when = (condition, value = "") => (condition ? value : undefined);

/** Unlike `replaceChildren`, it leaves a card that stays in place with its focus and its motion. */
function setChildren(parent, cards) {
  for (const child of [...parent.children]) if (!cards.includes(child)) child.remove();
  for (const [place, card] of cards.entries()) {
    if (parent.children[place] !== card) parent.insertBefore(card, parent.children[place] ?? null);
  }
}

function cardElement(tag, id, code) {
  const present = document.getElementById(id);
  if (present) return present;
  const card = setAttributes(element(tag), { id, "data-card": code });
  card.append(cardFace(code));
  return card;
}

function heldCard(code) {
  const { hand, ownTurn } = state.header;
  const has = (list) => Boolean(hand[list]?.includes(code));
  const [mark, refusal] = [Object.keys(MARKS).find(has), hand.refusals?.[code]];
  const words = [cardLabel(code), MARKS[mark], when(has("hinted"), SUGGESTED)];
  return setAttributes(cardElement("button", `card-${code}`, code), {
    type: "button",
    "aria-label": words.filter(Boolean).join(", "),
    "aria-disabled": when(!ownTurn || refusal, true),
    "data-refusal": refusal,
    "data-mark": mark,
    "data-tag": when(mark === "received", NEW),
    "data-hinted": when(has("hinted")),
    "data-named": when(has("named") && !has("hinted")),
  });
}

/** The cards are sorted in the DOM, so that Tab and screen readers follow the visible order. */
function inPreferredOrder({ cards, suits }) {
  const suitSign = preferences.order === "suits-reversed" ? -1 : 1;
  const rankSign = preferences.order === "descending" ? -1 : 1;
  const key = ([rank, suit]) => suitSign * suits.indexOf(suit) * 100 + rankSign * RANKS.indexOf(rank);
  return [...cards].sort((a, b) => key(a) - key(b));
}

export function drawHand() {
  const { hand } = state.header;
  const label = when(hand, gettext("Your hand"));
  setAttributes($("#hand"), { role: when(hand, "toolbar"), "aria-label": label });
  setChildren($("#hand"), hand ? inPreferredOrder(hand).map(heldCard) : []);
}

export function drawTrick() {
  const played = ([seat, code]) =>
    setAttributes(cardElement("span", `played-${code}`, code), {
      class: "trick-card",
      role: "img",
      "data-seat": seat,
      "aria-label": gettext("%(name)s: %(card)s", { name: nameOf(seat), card: cardLabel(code) }),
    });
  setChildren($("#trick"), state.header.trick.map(played));
}

function takenCard([seat, code]) {
  const face = setAttributes(element("span"), { role: "img", "aria-label": cardLabel(code) });
  face.append(cardFace(code));
  const item = element("li", seat === state.header.lastTrick.seat ? "is-taker" : "");
  const side = $(".side-mark", seatElement(seat))?.cloneNode(true) ?? "";
  item.append(face, element("bdi", "", nameOf(seat)), side);
  return item;
}

export function drawLastTrick() {
  const { lastTrick } = state.header;
  if (lastTrick === drawnLastTrick) return;
  drawnLastTrick = lastTrick;
  $("#last-trick > ol").replaceChildren(...(lastTrick?.plays.map(takenCard) ?? []));
  $("#last-trick > ol").hidden = !lastTrick;
  $("#last-trick-taker").textContent = lastTrick
    ? whoTook(lastTrick)
    : gettext("No trick has been taken in this round yet.");
}
