// Keeps the reader's place while htmx swaps in each newly reviewed round.

import { gettext } from "../words.js";

const strip = () => document.querySelector(".lead-list");

export function whenReportChanges(redraw) {
  let slidTo = 0;
  document.addEventListener("htmx:beforeSwap", () => {
    slidTo = strip().scrollLeft;
  });
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    const asked = detail.requestConfig.verb === "post";
    strip().scrollLeft = asked ? 0 : slidTo;
    if (asked) document.getElementById("lead-title").focus({ preventScroll: true });
    // A live region that is itself replaced is not read out.
    const status = [...document.querySelectorAll(".lead-status, .lead-late")]
      .map((part) => part.textContent.trim())
      .join(". ");
    document.getElementById("progress").textContent =
      status && gettext("Analysis: %(status)s", { status });
    redraw();
  });
}
