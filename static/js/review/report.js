// Announces progress and redraws the board when htmx swaps in each newly reviewed round.

import { gettext } from "../words.js";

export function whenReportChanges(redraw) {
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    const asked = detail.requestConfig.verb === "post";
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
