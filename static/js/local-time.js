// Only the browser knows the viewer's time zone.

const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

for (const time of document.querySelectorAll("time[data-local]")) {
  time.textContent = format.format(new Date(time.dateTime));
}
for (const field of document.querySelectorAll("input[data-zone]")) {
  field.value = format.resolvedOptions().timeZone;
}
