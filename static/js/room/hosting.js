// A room's controls: sharing the invitation, and the host's rules form and actions on seats.

import { copyLink } from "../clipboard.js";
import { gettext } from "../words.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const invitation = target.closest("[data-invitation]");
  if (button?.matches("[data-copy-link]"))
    copyLink(button, invitation.querySelector("input"), gettext("Copy it below"));
  if (button?.matches("[data-share-link]")) {
    // It rejects when the person closes the share sheet.
    navigator
      .share({ text: gettext("Play Hearts with me"), url: invitation.dataset.invitation })
      .catch(() => {});
  }
  if (button?.matches("[data-discloses]")) {
    button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") !== "true");
  }
  if (button?.matches("[data-room-settings]")) {
    // A change made in the earlier form would be lost when the new one arrives.
    document.getElementById("room-settings").replaceChildren();
    htmx.trigger("#room-settings", "room:configure");
    document.getElementById("room-settings-dialog").showModal();
  }
});

// The server draws every seat's actions folded.
document.addEventListener("table:region", ({ detail: region }) => {
  if (region.id !== "people") return;
  for (const { id } of document.querySelectorAll('#people [aria-expanded="true"]')) {
    region.querySelector(`#${id}`)?.setAttribute("aria-expanded", true);
  }
});

document.addEventListener("room:saved", () =>
  document.getElementById("room-settings-dialog").close(),
);

for (const button of document.querySelectorAll("[data-share-link]"))
  button.hidden = !navigator.share;
