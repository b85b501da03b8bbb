// Gives a lesson's frames to the table one by one, as a game's socket would.

import { emit } from "../table/state.js";

let queue = [];
let timer = 0;
let version = 0;

function show({ header, regions }) {
  const data = JSON.stringify({ ...header, version: ++version }).replaceAll("<", "\\u003c");
  const html = Object.values(regions).join("");
  emit("table:received", `<script type="application/json">${data}</script>${html}`);
}

function next() {
  if (!queue.length) return;
  timer = setTimeout(() => {
    show(queue.shift());
    next();
  }, queue[0].wait * 1000);
}

export function play(frames) {
  clearTimeout(timer);
  queue = frames;
  next();
}

export function skipToEnd() {
  if (!queue.length) return;
  const header = { ...queue.at(-1).header, whole: true };
  const regions = Object.assign({}, ...queue.map((frame) => frame.regions));
  play([{ wait: 0, header, regions }]);
}
