// Keeps the admin panel's overview current while its tab is in view.

const REFRESH_MS = 3000;
const overview = document.getElementById("overview");
const stale = document.getElementById("overview-stale");
let shown = "";

async function refresh() {
  // A redirect is to the sign-in page.
  const options = { redirect: "error", signal: AbortSignal.timeout(3 * REFRESH_MS) };
  const response = await fetch(overview.dataset.source, options);
  if (!response.ok) throw new Error(response.statusText);
  const html = await response.text();
  if (html === shown) return;
  const focused = overview.contains(document.activeElement) && document.activeElement.id;
  overview.innerHTML = shown = html;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

while (overview) {
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
  if (!document.hidden) stale.hidden = await refresh().then(() => true, () => false);
}
