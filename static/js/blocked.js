// Names the cause, on the page and to the server's log, when a proxy blocks sockets or forms.

import { csrfToken } from "./csrf.js";
import { gettext } from "./words.js";

const FAILURES = 2;
const reported = new Set();

export const noWebSockets = () =>
  gettext(
    "The site answers, but WebSockets do not get through. Try another network, or ask whoever runs the site to switch them on in its proxy.",
  );

/** Give whether it is the first such report from this page. */
function report(blocked) {
  if (reported.has(blocked)) return false;
  reported.add(blocked);
  const body = new URLSearchParams({ blocked, csrfmiddlewaretoken: csrfToken() });
  const url = document.querySelector('meta[name="doctor"]').content;
  fetch(url, { method: "POST", body }).catch(() => null);
  return true;
}

/** Tells blocked WebSockets from an outage: the server answers, yet no socket has ever opened. */
export class SocketAttempts {
  #failures = 0;
  #hasOpened = false;

  get areBlocked() {
    return !this.#hasOpened && this.#failures >= FAILURES;
  }

  opened() {
    this.#hasOpened = true;
  }

  failed({ serverAnswered }) {
    this.#failures = serverAnswered ? this.#failures + 1 : 0;
    if (this.areBlocked) report("websocket");
  }
}

document.addEventListener("securitypolicyviolation", (event) => {
  const { blockedURI, disposition, effectiveDirective: directive, originalPolicy } = event;
  if (disposition !== "enforce" || !["form-action", "connect-src"].includes(directive)) return;
  // The site's own policy allows 'self'.
  if (originalPolicy.includes(`${directive} 'self'`)) return;
  if (blockedURI.split("/")[2] !== location.host || !report("policy")) return;
  const message = Object.assign(document.createElement("p"), { className: "message message--error" });
  message.setAttribute("role", "alert");
  message.textContent = gettext(
    "A proxy adds a Content-Security-Policy header that blocks this page’s requests. Whoever runs the site must remove it: the site sends its own.",
  );
  document.getElementById("main").prepend(message);
  message.scrollIntoView({ block: "center" });
});
