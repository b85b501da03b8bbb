// The pad's round form: the buttons beside each number, the count of hearts, and a draft that
// survives a reload. The form works without any of it.

import { load, store } from "../storage.js";
import { gettext, ngettext } from "../words.js";

const DRAFT = `pad:${location.pathname}`;

const heartFields = (form) => [...form.querySelectorAll('[name^="hearts_"]')];
const count = (field) => Number(field.value) || 0;
const allHearts = (form) => Number(heartFields(form)[0]?.max ?? 0);
const heartsLeft = (form) =>
  heartFields(form).reduce((left, each) => left - count(each), allHearts(form));

function progress(form) {
  const left = heartsLeft(form);
  if (left > 0) return ["short", ngettext("%(count)s heart to go", "%(count)s hearts to go", left)];
  if (left < 0) {
    return ["over", ngettext("%(count)s heart too many", "%(count)s hearts too many", -left)];
  }
  const cards = [...form.querySelectorAll("[data-question]")];
  const open = cards.find(({ name }) => !form.elements[name].value);
  if (open && !allHearts(form)) return ["short", open.dataset.question];
  if (open) {
    const all = gettext("All %(total)s hearts.", { total: allHearts(form) });
    return ["short", `${all} ${open.dataset.question}`];
  }
  return ["ready", gettext("Every card is counted.")];
}

function showProgress(form) {
  const line = form.querySelector(".pad-count");
  [line.dataset.state, line.textContent] = progress(form);
  for (const rest of form.querySelectorAll("[data-rest]")) {
    rest.setAttribute("aria-disabled", heartsLeft(form) <= 0);
  }
}

function saveDraft(form) {
  const entered = [...heartFields(form), ...form.querySelectorAll("[data-question]:checked")];
  const fields = entered.map(({ name, value }) => [name, value]);
  store(DRAFT, { seen: form.elements.seen.value, fields });
}

function restoreDraft(form) {
  const draft = load(DRAFT);
  if (draft?.seen !== form?.elements.seen.value) {
    store(DRAFT, null);
  } else if (draft && !("touched" in form.dataset)) {
    for (const [name, value] of draft.fields) form.elements[name].value = value;
    form.dataset.touched = "";
  }
}

function prepare() {
  const form = document.querySelector("[data-entry]");
  // A correction always opens with what the pad has.
  if (document.getElementById("pad-entry")) restoreDraft(form);
  if (!form) return;
  for (const button of form.querySelectorAll("button[hidden]")) button.hidden = false;
  showProgress(form);
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest("[data-entry]");
  if (!form) return;
  form.dataset.touched = "";
  // Its totals were for other cards. The server asks again if there is still a moon.
  if (target.name !== "reading") form.querySelector(".pad-moon")?.remove();
  showProgress(form);
  saveDraft(form);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step], [data-rest]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  const step = Number(button.dataset.step ?? Math.max(heartsLeft(field.form), 0));
  field.value = Math.min(Math.max(count(field) + step, 0), allHearts(field.form));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-rest-cards]");
  if (!button) return;
  for (const heart of button.parentElement.querySelectorAll("[data-heart]")) {
    if (!button.form.elements[heart.name].value) heart.click();
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches('[name^="hearts_"]')) target.select();
});

document.addEventListener("pad:changed", prepare);
prepare();
