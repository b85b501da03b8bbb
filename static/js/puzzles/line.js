// Replays an answered puzzle's round with every hand shown, step by step or automatically.

import { Board } from "../review/board.js";
import { judgements } from "../review/notes.js";
import { Stepper } from "../review/stepper.js";

const CARD_MS = 650;
const TRICK_MS = 1400;

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("replay-data").textContent);
const board = new Board(byId("board"), replay);
const stepper = new Stepper(replay, show);
const asked = stepper.frame;
let timer = null;

function show({ animate = false } = {}) {
  const { frame } = stepper;
  const judged = frame === asked ? judgements(byId("solution").dataset) : new Map();
  board.draw(frame, { onlySeat: false, judged, animate });
  byId("caption").textContent = frame.caption;
  stepper.showControls();
}

function play(playing) {
  clearTimeout(timer);
  byId("play-line").ariaPressed = playing && !stepper.atEnd;
  if (!playing || stepper.atEnd) return;
  stepper.take("next");
  timer = setTimeout(play, stepper.frame.taker === null ? CARD_MS : TRICK_MS, true);
}

byId("play-line").addEventListener("click", ({ currentTarget }) => {
  if (stepper.atEnd) stepper.moveTo(asked.at);
  play(currentTarget.ariaPressed !== "true");
});
document.querySelector(".replay-controls").addEventListener("pointerdown", () => play(false));

show();
byId("play-line").disabled = false; // A press before this script had loaded would be lost.
