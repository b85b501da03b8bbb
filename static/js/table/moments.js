// Animations for hearts breaking, a costly card, points taken, a moon and a win.

import { gettext, number } from "../words.js";
import { animate, moving, seatPosition, positionOf, addOverlay, suitIcon } from "./motion.js";
import { $, element, state, table } from "./state.js";

export const MOON_MS = 2200;
const CONFETTI = { heart: "#ef4656", diamond: "#f0c560", spade: "#fffaf0", club: "#8fd8ff" };

function appear(node, ms) {
  animate(node, { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.82, 1] }, ms, {
    easing: "linear",
    fill: "both",
  });
}

export function caption(text, ms = 1500) {
  if (!state.pace) return;
  $(".moment-caption")?.remove();
  const { left, top, width } = $(".centre").getBoundingClientRect();
  const node = addOverlay(element("div", "moment-caption", text), ms, {
    x: left + width / 2,
    y: top - 22,
  });
  appear(node, ms);
  animate(node, { scale: [0.7, 1] }, 300);
}

export function floatPoints(seat, points, { good = points < 0, icon, heavy } = {}) {
  if (!state.pace) return;
  const text = `${points < 0 ? "−" : "+"}${number(Math.abs(points))}`;
  const node = element("div", `moment-points${good ? " moment-points--good" : ""}`, text);
  if (icon) node.append(suitIcon(icon));
  addOverlay(node, 1100, seatPosition(seat));
  appear(node, 1100);
  const scale = [0.6, heavy ? 1.5 : 1];
  animate(node, { translate: ["0 0", "0 -1rem"], scale }, 600, { fill: "both" });
}

export function breakHeart(card) {
  caption(gettext("Hearts are broken"));
  if (!moving()) return;
  const heart = element("div", "moment-heart");
  heart.append(suitIcon("heart"), suitIcon("heart"));
  addOverlay(heart, 1150, positionOf(card?.parentElement ?? $(".centre")));
  appear(heart, 1150);
  animate(heart, { scale: [0.2, 1.1, 1] }, 380);
  for (const [index, half] of [...heart.children].entries()) {
    const side = index ? 1 : -1;
    const apart = { rotate: ["0deg", `${side * 20}deg`], translate: ["0 0", `${side * 14}% 8%`] };
    animate(half, apart, 600, { delay: 380, fill: "both" });
  }
}

export function dropCostlyCard(card, text) {
  caption(text);
  if (!moving()) return;
  appear(addOverlay(element("div", "moment-gloom"), 1100), 1100);
  if (card)
    animate(card.firstElementChild, { scale: [1, 1.45, 1], offset: [0, 0.7, 1] }, 420, {
      easing: "ease-in",
    });
  animate($(".centre"), { translate: ["0 0", "0 4px", "0 -3px", "0 2px", "0 0"] }, 240, {
    delay: 420,
    easing: "linear",
  });
}

export function raiseMoon(text) {
  if (!state.pace) return;
  const [night, moon] = [element("div", "moment-night"), element("div", "moment-moon")];
  night.append(moon, element("div", "", text));
  appear(addOverlay(night, MOON_MS), MOON_MS);
  animate(moon, { translate: ["0 35cqh", "0 0"], scale: [0.5, 1], opacity: [0, 1] }, 1300);
}

export function celebrate() {
  if (!moving()) return;
  const { clientWidth: width, clientHeight: height } = table;
  const suits = Object.entries(CONFETTI);
  for (let count = 0; count < 56; count++) {
    const [suit, colour] = suits[count % suits.length];
    const [ms, delay] = [1700 + Math.random() * 1300, Math.random() * 900];
    const piece = addOverlay(suitIcon(suit), ms + delay);
    Object.assign(piece.style, { color: colour, left: `${Math.random() * width}px`, top: "-2rem" });
    const fall = {
      translate: ["0 0", `${(Math.random() - 0.5) * 160}px ${height + 80}px`],
      rotate: ["0deg", `${(Math.random() - 0.5) * 900}deg`],
    };
    animate(piece, fall, ms, { delay, easing: "cubic-bezier(0.4, 0.1, 0.8, 0.7)", fill: "both" });
  }
}
