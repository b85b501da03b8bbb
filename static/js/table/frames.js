// The queue of received frames. Each is applied at once, and then animated.

import { noteBuild } from "../upgrade.js";
import { drawAwaited } from "./awaited.js";
import { drawHand, drawLastTrick, drawTrick } from "./cards.js";
import { drawPrompt } from "./prompt.js";
import { applyRegions } from "./regions.js";
import { setSeats, showSeats } from "./seating.js";
import { emit, eventIn, on, state, table } from "./state.js";
import { readingMs } from "./trick.js";

const LONGEST_BACKLOG = 8;
const CARD_GAP_MS = 130; // Between cards that arrive together.

const queue = [];
let freeAt = 0;
let timer = 0;
let leaving = false; // The answer will name the page to go to, and a reload would cancel that.

function parse(text) {
  const template = document.createElement("template");
  template.innerHTML = text;
  const [script, ...regions] = template.content.children;
  return { header: JSON.parse(script.textContent), regions, receivedAt: performance.now() };
}

function drain() {
  clearTimeout(timer);
  while (queue.length) {
    const rushing = document.hidden || queue.length > LONGEST_BACKLOG;
    const wait = freeAt - performance.now();
    if (wait > 0 && eventIn(queue[0].header, "played") && !rushing && !clockIsRunning()) {
      timer = setTimeout(drain, wait);
      return;
    }
    show(queue.shift(), rushing);
  }
}

/** Whether delaying the next frame would use up some of the viewer's clock. */
function clockIsRunning() {
  const { header, receivedAt } = queue.at(-1);
  const clock = header.clocks?.[header.seat];
  return Boolean(clock) && receivedAt + clock[0] <= freeAt;
}

function show({ header, regions, receivedAt }, rushing) {
  if ("version" in header) {
    // A whole table that is older means that the site was restored from a backup.
    if (header.version < state.header.version) return header.whole && location.reload();
    // Someone seated gets a different page from someone watching.
    if ((header.seat === null) !== (state.header.seat === null))
      return leaving || location.reload();
    state.pace = rushing ? 0 : header.pace;
    emit("table:before-frame", header);
    // A frame leaves these two out if they have not changed.
    const { hand, lastTrick } = state.header;
    Object.assign(state, { header: { hand, lastTrick, ...header }, receivedAt });
    setSeats(header.seats);
    applyRegions(regions);
    showHeader();
    const gap = eventIn(header, "gathered") ? readingMs() : CARD_GAP_MS * Math.min(state.pace, 1);
    if (eventIn(header, "played")) freeAt = performance.now() + gap;
    emit("table:state", header);
  }
  emit("table:frame", header);
}

export function showHeader() {
  const { phase, version, seat: own, byTurns = false } = state.header;
  Object.assign(table.dataset, { phase, version, byTurns, viewer: own ?? 0 });
  drawHand();
  drawTrick();
  drawLastTrick();
  drawPrompt();
  drawAwaited();
  showSeats();
}

on("table:received", (text) => {
  const frame = parse(text);
  if (!Object.keys(frame.header).length) return;
  noteBuild(frame.header.build);
  queue.push(frame);
  drain();
});

// The viewer's own card is never kept waiting behind the trick before it.
on("table:playing", () => (freeAt = 0));
on("table:sent", ({ action }) => (leaving = action === "leave"));
