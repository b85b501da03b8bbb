// Temporary messages: refusals, toasts and chat bubbles.

import { gettext } from "../words.js";
import { $, element, isViewer, nameOf, on, seatElement } from "./state.js";

export const OFFLINE = gettext("There is no connection. Try again in a moment");
export const NOTICE_MS = 3500;
const TOAST_MS = 4500;
const HURRIED_TOAST_MS = 2000;
const TOASTS_KEPT = 3;
const BUBBLE_LENGTH = 70;

const notice = $("#notice");
const toasts = $("#toasts");
let noticeTimer = 0;
let toastTimer = 0;
let toastShownAt = performance.now();

/** A refusal, or with the tone "plan" a calm remark on a planned card. */
export function notify(text, tone = "refusal") {
  // The waiting room and the score sheet lie where the notice would.
  if ($('[data-phase="waiting"], #sheet > *')) return toast(text);
  notice.dataset.tone = tone;
  notice.replaceChildren(element("span", "", text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  notice.replaceChildren();
}

function toast(text) {
  if (!toasts.childElementCount) toastShownAt = performance.now();
  toasts.append(element("p", "toast", text));
  if (toasts.childElementCount > TOASTS_KEPT) nextToast();
  else timeToast();
}

function nextToast() {
  toasts.firstElementChild?.remove();
  toastShownAt = performance.now();
  timeToast();
}

/** Only the first toast is seen, so it leaves sooner when another is waiting. */
function timeToast(alone = TOAST_MS) {
  clearTimeout(toastTimer);
  if (!toasts.childElementCount) return;
  const stay = toasts.childElementCount > 1 ? HURRIED_TOAST_MS : alone;
  toastTimer = setTimeout(nextToast, toastShownAt + stay - performance.now());
}

function bubble({ seat, text }) {
  const letters = [...text];
  const short =
    letters.length > BUBBLE_LENGTH ? `${letters.slice(0, BUBBLE_LENGTH).join("")}…` : text;
  const said = Object.assign(element("p", "bubble", short), { dir: "auto", ariaHidden: "true" });
  $(".bubble", seatElement(seat))?.remove();
  seatElement(seat).append(said);
  setTimeout(() => said.remove(), TOAST_MS);
}

const outOfTime = (seat) =>
  isViewer(seat)
    ? gettext("You ran out of time.")
    : gettext("%(name)s ran out of time.", { name: nameOf(seat) });

on("table:frame", ({ action, refused, events = [] }) => {
  if (refused && action !== "say") notify(refused);
  for (const event of events) {
    if (event.kind === "note") toast(event.text);
    if (event.kind === "timed_out") toast(outOfTime(event.seat));
    if (event.kind === "said") bubble(event);
  }
});

on("table:unsent", () => notify(OFFLINE));
on("table:region", ({ id, dataset }) => {
  // A refusal gives way to the next thing that is asked of the viewer.
  if (id === "prompt" && dataset.tone !== "quiet" && dataset.tone !== $("#prompt").dataset.tone)
    clearNotice();
});

// A message that came with the page competes with the deal for attention.
timeToast(2 * TOAST_MS);
