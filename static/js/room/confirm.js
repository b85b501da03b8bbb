// Confirmation for socket actions with `data-confirm`: htmx ignores `hx-confirm` on `ws-send`.

import { send } from "../table/socket.js";
import { $, emit } from "../table/state.js";

// Kept from the first press, because the button's seat may change hands while the dialog is open.
let pending = null;

function ask(event) {
  const { confirm, confirmLabel } = event.target.dataset;
  if (!confirm) return;
  event.preventDefault();
  event.stopPropagation();
  pending = event.detail.parameters;
  $("#confirm-question").textContent = confirm;
  $("#confirm-yes").textContent = confirmLabel;
  $("#confirm-dialog").showModal();
}

document.addEventListener("htmx:wsConfigSend", ask, { capture: true });

$("#confirm-yes").addEventListener("click", () =>
  emit(send(pending) ? "table:sent" : "table:unsent", pending),
);
