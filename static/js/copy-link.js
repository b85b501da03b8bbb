// Copying a link that is shown with its QR code.

import { copyFrom } from "./clipboard.js";
import { gettext } from "./words.js";

const COPIED_MS = 2000;

async function copy(button) {
  const field = button.parentElement.querySelector("code");
  const label = button.querySelector("span");
  label.textContent = (await copyFrom(field)) ? gettext("Copied") : gettext("Copy it above");
  setTimeout(() => (label.textContent = gettext("Copy link")), COPIED_MS);
}

function enableButtons() {
  for (const button of document.querySelectorAll("[data-copy][hidden]")) {
    button.hidden = false;
    button.addEventListener("click", () => copy(button));
  }
}

enableButtons();
document.addEventListener("htmx:afterSwap", enableButtons);
