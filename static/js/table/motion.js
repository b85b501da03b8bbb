// Animation helpers: durations, screen positions, and movement between positions.

import { turnUp } from "../card-face.js";
import { $, state } from "./state.js";

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)";
export const EASE_IN_OUT = "cubic-bezier(0.5, 0, 0.2, 1)";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const props = $("#props").content;

export const moving = () => state.pace > 0 && !reduced.matches;
/** Scale a duration by the pace, capped so that a slow pace does not slow the cards. */
export const scaled = (ms) => ms * Math.min(state.pace, 1.1);

export function animate(node, keyframes, ms, { delay = 0, ...options } = {}) {
  if (!moving()) return null;
  const timing = {
    duration: scaled(ms),
    delay: scaled(delay),
    easing: EASE_OUT,
    fill: "backwards",
  };
  return node.animate(keyframes, { ...timing, ...options });
}

export function positionOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

export const seatPosition = (seat) => positionOf($(`#plate-${seat} .avatar`));

/** The keyframe that puts a node, which rests at `home`, at another position and size. */
export function displaced(home, to) {
  return { translate: `${to.x - home.x}px ${to.y - home.y}px`, scale: to.width / home.width };
}

const AT_REST = { translate: "0 0", scale: 1, rotate: "0deg", opacity: 1 };

export function flyIn(node, from, ms, { start, ...options } = {}) {
  if (!moving()) return null;
  return animate(
    node,
    [{ ...AT_REST, ...displaced(positionOf(node), from), ...start }, AT_REST],
    ms,
    options,
  );
}

/** Put a node in the layer above the table for a while, centred on a position if one is given. */
export function addOverlay(node, ms, at) {
  const layer = $("#motion");
  layer.append(node);
  if (at) {
    const [own, room] = [node.getBoundingClientRect(), layer.getBoundingClientRect()];
    const left = Math.max(
      4,
      Math.min(at.x - room.left - own.width / 2, room.width - own.width - 4),
    );
    Object.assign(node.style, { left: `${left}px`, top: `${at.y - room.top - own.height / 2}px` });
  }
  setTimeout(() => node.remove(), scaled(ms));
  return node;
}

/** Send a node across the table, where it vanishes. */
export function travel(node, from, to, ms, delay = 0) {
  if (!moving()) return;
  node.style.width = `${from.width}px`;
  addOverlay(node, ms + delay, from);
  const arrived = displaced(from, to);
  const path = [AT_REST, { ...arrived, opacity: 1, offset: 0.92 }, { ...arrived, opacity: 0 }];
  animate(node, path, ms, { delay, easing: EASE_IN_OUT, fill: "both" });
}

export const cardFace = (code) => turnUp($(".card-face", props).cloneNode(true), code);

export const suitIcon = (name) => $(`.icon--${name}`, props).cloneNode(true);

export function shake(node) {
  if (reduced.matches) return;
  node.animate({ translate: ["0", "-5px", "5px", "-4px", "3px", "0"] }, 320);
}
