// Copying a link that is shown with its QR code.

import { copyLink } from "./clipboard.js";
import { gettext } from "./words.js";

function enableButtons() {
  for (const button of document.querySelectorAll("[data-copy][hidden]")) {
    button.hidden = false;
    const field = button.parentElement.querySelector("code");
    button.addEventListener("click", () => copyLink(button, field, gettext("Copy it above")));
  }
}

enableButtons();
document.addEventListener("htmx:afterSwap", enableButtons);
