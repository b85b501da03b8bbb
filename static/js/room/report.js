// A Report button fetches the form into its dialog, which then opens.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-report]");
  if (!button) return;
  const holder = document.getElementById("report");
  holder.textContent = "The form could not be fetched. Try again in a moment.";
  const address = `${holder.dataset.source}?person_id=${button.dataset.report}`;
  await htmx.ajax("GET", address, { source: holder, target: holder }).catch(() => {});
  holder.closest("dialog").showModal();
});
