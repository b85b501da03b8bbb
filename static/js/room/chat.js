// The chat dialog. Typed text stays in its box until the server has taken it.

const dialog = document.getElementById("chat-dialog");
const box = document.querySelector("#chat-form input");
const refusal = document.getElementById("chat-refusal");
let sent = null;

box?.form.addEventListener("submit", () => (sent = box.value));

document.addEventListener("table:frame", ({ detail: header }) => {
  if (header.action === "say" && header.refused) {
    refusal.textContent = header.refused;
    sent = null;
  }
  if (header.events?.some((event) => event.kind === "said" && event.seat === header.seat)) {
    refusal.textContent = "";
    if (sent !== null && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    // Close the dialog after a set phrase, so that play can go on.
    if (sent === null) dialog.close();
    sent = null;
  }
});
