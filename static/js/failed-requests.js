// Shows an error in the form when an htmx request fails, and keeps what was typed.

const words = document.querySelector('meta[name="request-failures"]').dataset;

function clear(element) {
  element.querySelector("[data-failure]")?.remove();
}

function show(element, why) {
  const message = Object.assign(document.createElement("p"), { className: "message message--error" });
  message.setAttribute("role", "alert");
  message.dataset.failure = "";
  clear(element);
  if (element.matches("form")) {
    message.textContent = why;
    element.append(message);
    message.scrollIntoView({ block: "nearest" });
  } else if (!element.textContent.trim()) {
    // Whatever still has something to show, such as a report that polls, is left as it is.
    message.textContent = words.unfetched;
    element.append(message);
  }
}

document.addEventListener("htmx:beforeRequest", ({ target }) => clear(target));
document.addEventListener("htmx:sendError", ({ target }) => show(target, words.offline));
document.addEventListener("htmx:timeout", ({ target }) => show(target, words.unanswered));
document.addEventListener("htmx:responseError", ({ target, detail }) => {
  show(target, detail.xhr.status < 500 ? words.refused : words.broken);
});
