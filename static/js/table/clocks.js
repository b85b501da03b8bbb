// Countdowns, from the times in the last frame and never from the device's date.

import { gettext, ngettext } from "../words.js";
import { announce } from "./announcer.js";
import { sound } from "./sound.js";
import { seats } from "./seating.js";
import { $, $$, on, seatElement, state } from "./state.js";

const TICK_MS = 100;
const TURNS_TICK_MS = 1000;
const LOW_SECONDS = 5;

let timer = 0;
let lastWarning = null;

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Translators: minutes, on a clock that has room for three characters.
const inMinutes = (seconds) => gettext("%(minutes)sm", { minutes: Math.ceil(seconds / 60) });
const inSeconds = (ms) => gettext("%(seconds)s s", { seconds: Math.ceil(ms / 1000) });

const inUnit = (count, unit) =>
  count.toLocaleString(document.documentElement.lang, { style: "unit", unit });

/** In a game by turns: days and hours, or hours and minutes. */
function inLongUnits(ms) {
  if (ms < 60_000) return inSeconds(ms);
  const minutes = Math.ceil(ms / 60_000);
  const [day, hour] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = Object.entries(day ? { day, hour } : { hour, minute: minutes % 60 });
  return parts.flatMap(([unit, count]) => (count ? [inUnit(count, unit)] : [])).join(" ");
}

function warn(seconds) {
  if (seconds === lastWarning || !seconds) return;
  if (lastWarning === null)
    announce(ngettext("%(count)s second left.", "%(count)s seconds left.", seconds));
  lastWarning = seconds;
  sound("tick");
}

export function showClocks() {
  clearTimeout(timer);
  const { clocks, seat: own, byTurns } = state.header;
  const elapsed = performance.now() - state.receivedAt;
  const msLeft = ([starts, ends]) => Math.max(0, ends - Math.max(elapsed, starts));
  for (const seat of seats()) {
    const [face, clock] = [$(".seat-clock", seatElement(seat)), !byTurns && clocks[seat]];
    face.hidden = !clock;
    const seconds = clock ? Math.ceil(msLeft(clock) / 1000) : Infinity;
    if (seat === own && seconds <= LOW_SECONDS) warn(seconds);
    else if (seat === own) lastWarning = null;
    if (!clock) continue;
    setText(face, seconds < 100 ? String(seconds) : inMinutes(seconds));
    face.toggleAttribute("data-low", seconds <= LOW_SECONDS);
    face.style.setProperty("--left", msLeft(clock) / (clock[1] - clock[0]));
  }
  for (const countdown of $$("[data-countdown]")) {
    const name = countdown.dataset.countdown; // "own", "table" or a seat
    const clock = clocks[name === "own" ? own : name];
    if (!clock) continue;
    const isLong = byTurns && name !== "table";
    setText(countdown, isLong ? inLongUnits(msLeft(clock)) : inSeconds(Math.max(0, clock[1] - elapsed)));
  }
  if (Object.keys(clocks).length) timer = setTimeout(showClocks, byTurns ? TURNS_TICK_MS : TICK_MS);
}

on("table:state", showClocks);
