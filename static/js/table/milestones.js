// Adds the viewer's new milestones to the last score sheet. The server gives them only once.

import { csrfToken } from "../csrf.js";
import { announce } from "./announcer.js";
import { $, on, textOf } from "./state.js";

let isAsked = false;
let line = "";

// It is added again whenever the sheet is sent again.
function show() {
  const notes = $("[data-milestones-url]");
  if (line && notes && !$(".sheet-milestones", notes)) notes.insertAdjacentHTML("afterbegin", line);
}

async function follow() {
  const url = $("[data-milestones-url]")?.dataset.milestonesUrl;
  if (!url || isAsked) return show();
  isAsked = true;
  const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() } };
  const response = await fetch(url, request).catch(() => null);
  if (!response) isAsked = false;
  if (!response?.ok || response.redirected) return;
  line = (await response.text().catch(() => "")).trim();
  show();
  if (line) announce(textOf($(".sheet-milestones")));
}

on("table:state", follow);
follow();
