// The score sheet's Continue button, and the names of those who have yet to press it.

import { gettext } from "../words.js";
import { $, nameOf, state } from "./state.js";

const LIST = new Intl.ListFormat(document.documentElement.lang);

export function drawAwaited() {
  const { awaited = [], seat } = state.header;
  const line = $("#sheet-awaited");
  if (!awaited.includes(seat)) $("#continue")?.remove();
  if (!line) return;
  const names = awaited.includes(seat) ? "" : LIST.format(awaited.map(nameOf));
  line.textContent = names && gettext("Waiting for %(names)s.", { names });
  line.parentElement.hidden = !line.parentElement.textContent.trim();
}
