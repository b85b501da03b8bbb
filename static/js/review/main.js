// The replay's entry point. The page holds every position, so no step asks the server.

import { whenReportChanges } from "./report.js";
import { Board } from "./board.js";
import { showAddress } from "./links.js";
import { aimNextMistake } from "./next-mistake.js";
import { reveal, showNote } from "./notes.js";
import { modified, Stepper } from "./stepper.js";

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("replay-data").textContent);
const board = new Board(byId("board"), replay);
const stepper = new Stepper(replay, show);
const allHands = byId("all-hands");

let onlySeat = allHands.getAttribute("aria-pressed") === "false";

function show({ animate = false, moved = false } = {}) {
  const { frame, atEnd } = stepper;
  board.draw(frame, { onlySeat, judged: showNote(frame.at), animate });
  if (moved) byId("caption").textContent = frame.caption;
  stepper.showControls();
  allHands.setAttribute("aria-pressed", !onlySeat);
  for (const link of document.querySelectorAll("a[data-at]:not(.button)")) {
    link.ariaCurrent = link.dataset.at === frame.at ? "step" : null;
  }
  aimNextMistake(replay.round, frame.at);
  if (moved) document.querySelector(".review").toggleAttribute("data-stepping", true);
  byId("next-round")?.toggleAttribute("hidden", !atEnd);
  const practice = byId("play-from-here");
  if (practice) {
    practice.hidden = atEnd;
    practice.elements.at.value = frame.at;
  }
  const hands = onlySeat ? "seat" : null;
  showAddress(
    { round: replay.round, seat: replay.seat, at: frame.at, hands },
    { inAddressBar: moved },
  );
}

allHands.addEventListener("click", () => {
  onlySeat = !onlySeat;
  show({ moved: true });
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-at]");
  if (link && !modified(event) && !event.shiftKey) {
    event.preventDefault();
    stepper.moveTo(link.dataset.at);
    if (link.matches(".lead-item")) byId(`note-${link.dataset.at}`).focus({ preventScroll: true });
    byId("replay").scrollIntoView({ block: "nearest" });
  }
  if (event.target.closest("button[data-reveals]")) {
    reveal(stepper.frame.at);
    show();
    byId(`note-${stepper.frame.at}`).focus({ preventScroll: true });
  }
});

if (new URLSearchParams(location.search).get("show") === "better") reveal(stepper.frame.at);
whenReportChanges(show);
show();
