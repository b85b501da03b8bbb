// Reloads a page whose socket has reached another build of the site.
// While servers restart one by one, the new page may again differ from its socket. Each further
// reload therefore waits twice as long as the one before.

const KEY = "upgrade";
const FIRST_WAIT_MS = 15_000;
const FORGOTTEN_MS = 30 * 60_000;
const TYPING_WAIT_MS = 3000;

const own = document.querySelector('meta[name="build"]').content;
let timer = 0;

export function noteBuild(build) {
  if (!build) return;
  clearTimeout(timer);
  if (build === own) return;
  const { count, at } = earlierReloads();
  const wait = count ? at + FIRST_WAIT_MS * 2 ** (count - 1) - Date.now() : 0;
  timer = setTimeout(reload, wait, count + 1);
}

function reload(count) {
  if (document.activeElement?.matches("input[type=text], input:not([type]), textarea")) {
    if (document.activeElement.value) {
      timer = setTimeout(reload, TYPING_WAIT_MS, count);
      return;
    }
  }
  // A history entry's state outlives a reload, and needs no permission to store.
  history.replaceState({ ...history.state, [KEY]: { count, at: Date.now() } }, "");
  location.reload();
}

function earlierReloads() {
  const earlier = history.state?.[KEY];
  return earlier && Date.now() - earlier.at < FORGOTTEN_MS ? earlier : { count: 0 };
}
