// Copying or sharing a daily deal's result.

import { copyFrom } from "../clipboard.js";
import { gettext } from "../words.js";

const text = document.querySelector("#share-text");

if (text) {
  document.querySelector("#copy-result").addEventListener("click", async () => {
    const said = (await copyFrom(text))
      ? gettext("Copied.")
      : gettext("The text is selected, ready to copy.");
    document.querySelector("#share-status").textContent = said;
  });
  const share = document.querySelector("#share-result");
  share.hidden = !navigator.share;
  // Closing the share sheet rejects, and is no fault.
  share.addEventListener("click", () =>
    navigator.share({ text: text.textContent }).catch(() => {}),
  );
}
