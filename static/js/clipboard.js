// Copying text to the clipboard.

import { gettext } from "./words.js";

const COPIED_MS = 2000;

/** Selects the element's text and copies it. Resolves to false if the browser refuses. */
export async function copyFrom(element) {
  if (element.select) element.select();
  else getSelection().selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.value ?? element.textContent);
    return true;
  } catch {
    // The clipboard API needs HTTPS, which a home network does not have.
    return document.execCommand("copy");
  }
}

/** Copies a link, and for a moment shows on its button either that it did or `ifRefused`. */
export async function copyLink(button, field, ifRefused) {
  const label = button.querySelector("span");
  button.dataset.label ??= label.textContent;
  label.textContent = (await copyFrom(field)) ? gettext("Copied") : ifRefused;
  setTimeout(() => (label.textContent = button.dataset.label), COPIED_MS);
}
