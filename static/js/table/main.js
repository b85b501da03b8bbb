// The table's entry point. docs/design.md says how the parts fit together.

import { announceState } from "./announcer.js";
import { keepAwake } from "./awake.js";
import { showClocks } from "./clocks.js";
import { showCoach } from "./coach.js";
import "./controls.js";
import { deal } from "./effects.js";
import { showHeader } from "./frames.js";
import { startHand } from "./hand.js";
import "./keyboard.js";
import "./milestones.js";
import "./sheet-review.js";
import "./socket.js";
import { readTurn, state, table } from "./state.js";
import "./taps.js";

const { phase, played } = readTurn(state.header.turn);
const justArrived = performance.getEntriesByType("navigation")[0]?.type === "navigate";

state.pace = state.header.pace;
showHeader();
startHand();
showCoach();
showClocks();
announceState();
keepAwake();
delete table.dataset.loading;
if (justArrived && played === 0 && ["pass", "play"].includes(phase)) deal();
