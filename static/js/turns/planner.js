// The dialog for plans. A press plans a card for its condition, and another removes that plan.

import { sendPlan } from "../table/plans.js";
import { $, $$, on } from "../table/state.js";

$("#plan-dialog").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-condition] > button");
  if (!button) return;
  sendPlan({
    trick: button.closest("[data-trick]").dataset.trick,
    condition: button.parentElement.dataset.condition,
    card: button.getAttribute("aria-pressed") === "true" ? "" : button.value,
  });
});

// The server draws every long row folded.
on("table:region", (region) => {
  if (region.id !== "planner") return;
  for (const { id } of $$("#planner [open]")) $(`#${id}`, region)?.setAttribute("open", "");
});
