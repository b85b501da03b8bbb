// Saves a guest's name as it is typed, since the deal may come before they submit it.

function saveIfChanged() {
  const field = document.querySelector(".name-form [name=nickname]");
  if (!field || field.value === field.defaultValue) return;
  field.defaultValue = field.value;
  field.form.requestSubmit();
}

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (target.matches(".name-form input") && relatedTarget?.id !== "save-name") saveIfChanged();
});
document.addEventListener("table:before-frame", ({ detail }) => {
  if (detail.phase !== "waiting") saveIfChanged();
});
