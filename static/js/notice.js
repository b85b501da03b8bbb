// An administrator's notices. Each stays until it is dismissed, also over a reload.

import { load, store } from "./storage.js";

const KEY = `notices:${location.pathname}`;
const holder = document.getElementById("admin-notices");
const template = document.getElementById("admin-notice");
const shown = () => [...holder.querySelectorAll("bdi")].map((each) => each.textContent);

export function showNotice(text) {
  if (shown().includes(text)) return;
  const notice = template.content.firstElementChild.cloneNode(true);
  notice.querySelector("bdi").textContent = text;
  notice.querySelector("button").addEventListener("click", () => {
    notice.remove();
    store(KEY, shown());
  });
  holder.append(notice);
  store(KEY, shown());
}

load(KEY)?.forEach(showNotice);

document.addEventListener("table:frame", ({ detail: header }) => {
  if (header.notice) showNotice(header.notice);
  for (const event of header.events ?? []) if (event.kind === "notice") showNotice(event.text);
});
