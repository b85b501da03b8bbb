// Adds the slow checks to the admin panel's first page, once the page is shown.

const checks = document.getElementById("checks");
// A redirect is to the sign-in page.
const response = await fetch(checks.dataset.source, { redirect: "error" }).catch(() => null);
if (response?.ok) {
  const html = await response.text();
  const { open } = checks.querySelector("details");
  checks.innerHTML = html;
  checks.querySelector("details").open = open;
} else {
  checks.querySelector("summary").textContent = checks.dataset.failure;
}
