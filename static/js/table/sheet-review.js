// Loads the review into the score sheet, and polls until it is complete.

import { announce } from "./announcer.js";
import { $, $$, on, state, textOf } from "./state.js";

const AGAIN_MS = 1000;
const PATIENT_MS = 4000; // Once it is late, or the site does not answer.

let shown = { occasion: null };

function follow() {
  const room = $("#sheet-review");
  // A round whose last card is taken back is scored again, in another turn.
  const occasion = room && state.header.turn;
  if (occasion !== shown.occasion) {
    clearTimeout(shown.timer);
    shown = { occasion, html: "", said: new Set() };
    if (room) ask(shown, room.dataset.url);
  } else if (shown.html && !$("[data-state]", room)) {
    room.innerHTML = shown.html; // The sheet was sent again.
  }
}

async function ask(asked, url) {
  const response = await fetch(url).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  if (asked !== shown) return;
  if (response?.status === 403) return $("#sheet-review").replaceChildren();
  if (html && html !== asked.html) show(html);
  const now = html ? $("#sheet-review [data-state]").dataset.state : "late";
  if (now !== "done") {
    asked.timer = setTimeout(ask, now === "late" ? PATIENT_MS : AGAIN_MS, asked, url);
  }
}

function spoken(line) {
  const copy = line.cloneNode(true);
  for (const sign of $$("[aria-hidden]", copy)) sign.remove();
  return textOf(copy);
}

function show(html) {
  $("#sheet-review").innerHTML = shown.html = html;
  for (const line of $$("#sheet-review [data-spoken]").map(spoken)) {
    if (!shown.said.has(line)) announce(line);
    shown.said.add(line);
  }
}

on("table:state", follow);
follow();
