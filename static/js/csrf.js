// Keeps the CSRF token in forms current.
// Signing in, or joining as a guest, changes the CSRF token. A page that the Back button restores, or
// one left open in another tab, still holds the old one, so forms take it from the cookie instead.

export function csrfToken() {
  const start = `csrftoken${document.documentElement.dataset.cookieSuffix}=`;
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(start));
  // A proxy may mark every cookie HttpOnly.
  const onPage = document.querySelector("[name=csrfmiddlewaretoken]");
  return cookie?.slice(start.length) ?? onPage?.value ?? "";
}

document.addEventListener(
  "submit",
  ({ target }) => {
    const field = target.elements.csrfmiddlewaretoken;
    if (field && csrfToken()) field.value = csrfToken();
  },
  { capture: true },
);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) detail.parameters.csrfmiddlewaretoken = csrfToken();
});
