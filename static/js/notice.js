// An administrator's notices. Each stays until it is dismissed, also over a reload.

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
    remember();
  });
  holder.append(notice);
  remember();
}

function remember() {
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(shown())));
}

function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A browser may deny storage. The notice is then lost only to a reload.
  }
}

withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "[]").forEach(showNotice));

document.addEventListener("table:frame", ({ detail: header }) => {
  if (header.notice) showNotice(header.notice);
  for (const event of header.events ?? []) if (event.kind === "notice") showNotice(event.text);
});
