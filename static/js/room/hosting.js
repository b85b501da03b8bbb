// Sending the invitation, and the host's form of rules.

const COPIED_MS = 2000;

async function copyLink(button, invitation) {
  const field = invitation.querySelector("input");
  field.select();
  // The clipboard API needs HTTPS, which a home network does not have.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  const label = button.querySelector("span");
  label.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it below";
  setTimeout(() => (label.textContent = "Copy link"), COPIED_MS);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const invitation = target.closest("[data-invitation]");
  if (button?.matches("[data-copy-link]")) copyLink(button, invitation);
  if (button?.matches("[data-share-link]")) {
    // It rejects when the person closes the share sheet.
    navigator.share({ text: "Play Hearts with me", url: invitation.dataset.invitation }).catch(() => {});
  }
  if (button?.matches("[data-room-settings]")) {
    htmx.trigger("#room-settings", "room:configure");
    document.getElementById("room-settings-dialog").showModal();
  }
});

document.addEventListener("room:saved", () => document.getElementById("room-settings-dialog").close());

for (const button of document.querySelectorAll("[data-share-link]")) button.hidden = !navigator.share;
