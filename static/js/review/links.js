// Keeps the address bar, the page's links and the share link at the replay's current position.

import { copyFrom } from "../clipboard.js";
import { gettext } from "../words.js";

// Safari refuses more than a few changes of address a second.
const SETTLE_MS = 120;

const field = document.getElementById("share-link");
const copied = document.getElementById("copied");
let timer;

export function showAddress(place, { inAddressBar }) {
  const address = new URL(location.pathname, location.origin);
  for (const [name, value] of Object.entries(place)) assign(address, name, value);
  field.value = address.href;
  copied.textContent = "";
  for (const link of document.querySelectorAll("a[data-keeps]")) {
    const target = new URL(link.href);
    for (const name of link.dataset.keeps.split(" ")) assign(target, name, place[name]);
    link.href = target.href;
  }
  if (inAddressBar) {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", address), SETTLE_MS);
  }
}

function assign(address, name, value) {
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
}

field.addEventListener("focus", () => field.select());
document.getElementById("copy-link").addEventListener("click", async () => {
  copied.textContent = (await copyFrom(field))
    ? gettext("Copied")
    : gettext("Selected: now copy it");
});
