// Times in the page's language and the viewer's time zone, which only the browser knows.

import { pgettext } from "./words.js";

const { lang } = document.documentElement;
// The browser's region decides the order of day and month: en-GB differs from en-US.
const locale = navigator.languages.find((each) => each.startsWith(`${lang}-`)) ?? lang;
const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const withWeekday = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

// Intl writes "1 févr." where French has "1er févr.".
const written = ({ type, value }) =>
  type === "day" && value === "1" ? pgettext("the first day of a month", "1") : value;

function localise() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const chosen = time.dataset.local === "weekday" ? withWeekday : format;
    time.textContent = chosen.formatToParts(new Date(time.dateTime)).map(written).join("");
  }
}

localise();
document.addEventListener("htmx:afterSwap", localise);
for (const field of document.querySelectorAll(":is(input, select)[data-zone]")) {
  field.value = format.resolvedOptions().timeZone;
}
