// Copying a link that is shown with its QR code.

import { gettext } from "./words.js";

const COPIED_MS = 2000;

async function copy(button) {
  const field = button.parentElement.querySelector("code");
  const label = button.querySelector("span");
  getSelection().selectAllChildren(field);
  // The clipboard API needs HTTPS, which a home network does not have.
  const copied = await navigator.clipboard?.writeText(field.textContent).then(
    () => true,
    () => false,
  );
  label.textContent =
    copied || document.execCommand("copy") ? gettext("Copied") : gettext("Copy it above");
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
