// Copying or sharing a daily deal's result.

import { gettext } from "../words.js";

const text = document.querySelector("#share-text");

async function copy() {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    // A site reached over plain HTTP has no clipboard API.
    getSelection().selectAllChildren(text);
    return document.execCommand("copy");
  }
}

if (text) {
  document.querySelector("#copy-result").addEventListener("click", async () => {
    const said = (await copy())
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
