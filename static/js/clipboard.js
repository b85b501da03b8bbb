// Copying text to the clipboard.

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
