// A form of rules. After each change the server renders it again, so that it offers only what can
// be played. The form also works without this: the server then refuses the rest.

const USUAL_SEATS = "4";
let latest = 0;

const contents = (form) => new URLSearchParams(new FormData(form));

async function preview(form, kind = "change") {
  const request = ++latest;
  const body = contents(form);
  const sent = body.toString();
  body.set("preview", kind);
  body.delete("press");
  const address = form.getAttribute("hx-post") ?? form.action;
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector(".rules-form");
  if (request !== latest || !form.isConnected) return;
  if (!fresh) {
    const note = form.querySelector("#saved-note");
    if (kind !== "change") note.textContent = note.dataset.failed;
  } else if (contents(form).toString() !== sent) {
    preview(form, kind); // The answer would undo what has been typed since.
  } else {
    show(form, fresh);
  }
}

function show(form, fresh) {
  for (const { id } of form.querySelectorAll("details[open]")) fresh.querySelector(`#${id}`).open = true;
  const failure = form.querySelector("[data-failure]");
  if (failure) fresh.append(failure.cloneNode(true));
  Idiomorph.morph(form, [...fresh.childNodes], { morphStyle: "innerHTML" });
}

/** Choose the seats that a game suggests, and the usual number again when the game is left. */
function suggestSeats(form, game) {
  const last = form.querySelector('[name="game"][data-seats][checked]');
  const leavesSuggestion = last && last.dataset.seats === form.elements.seats.value;
  const value = game.dataset.seats ?? (leavesSuggestion && USUAL_SEATS);
  for (const each of form.elements.game) each.defaultChecked = each === game;
  if (!value) return;
  // The last game may not have offered that number.
  const seats =
    form.querySelector(`[name="seats"][value="${value}"]`) ??
    form.appendChild(
      Object.assign(document.createElement("input"), { type: "radio", name: "seats", value, hidden: true }),
    );
  seats.checked = true;
}

document.addEventListener("change", ({ target }) => {
  const form = target.closest(".rules-form");
  if (!form || target.name === "save_as") return;
  if (target.name === "game") suggestSeats(form, target);
  preview(form);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".rules-form [data-preview]");
  if (button) preview(button.form, button.dataset.preview);
});

// Enter in one of these fields must not deal.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches('.deck-card input, [name="save_as"]')) return;
  event.preventDefault();
  preview(target.form, target.name === "save_as" ? "save" : "change");
});

// A browser sends a number that it cannot read as empty, which would count as no points.
document.addEventListener("formdata", ({ target, formData }) => {
  for (const input of target.querySelectorAll(".deck-card input:not(:focus)")) {
    if (input.validity.badInput) formData.set(input.name, "?");
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".deck-card input")) target.select();
});

// Back restores what was chosen into a page that was rendered for other choices.
addEventListener("pageshow", () => {
  const form = document.querySelector(".rules-form");
  if (form?.querySelector('[type="radio"]:checked:not([checked])')) preview(form);
});
