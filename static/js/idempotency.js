// Renews the forms' idempotency keys. Back shows a page without asking the server, and a form
// submitted there is a new request, not a duplicate.

function renewKeys() {
  for (const field of document.querySelectorAll('input[name="press"]')) {
    field.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
}

renewKeys();
addEventListener("pageshow", ({ persisted }) => persisted && renewKeys());
