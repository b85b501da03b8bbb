// Keeps the home page current. The server sends only the parts that differ from those shown.

const updates = document.getElementById("home-updates");
const refresh = () => updates.dispatchEvent(new Event("refresh"));

// The event does not bubble, so this captures it for both topics.
updates.addEventListener("presence:changed", refresh, { capture: true });
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// Nothing announces that a move's time has shrunk, or that the day has turned.
setInterval(() => {
  const { dayEnds } = document.querySelector("[data-day-ends]").dataset;
  const isAgeing = document.querySelector("[data-your-turn]") || new Date() >= new Date(dayEnds);
  if (isAgeing && !document.hidden) refresh();
}, 60_000);

let wasOpen = false;
const older = () => document.getElementById("older-games");
updates.addEventListener("htmx:beforeSwap", () => (wasOpen = older()?.open));
document.addEventListener("htmx:oobAfterSwap", () => wasOpen && older()?.setAttribute("open", ""));
