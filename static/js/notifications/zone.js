// On a player's first page the server does not know their zone yet, so the form takes the browser's.

const field = document.querySelector("[name=time_zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if ([...field.options].some(({ value }) => value === timeZone)) field.value = timeZone;
