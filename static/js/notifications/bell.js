// The count of unread notifications, on the bell and in the tab's title, and the optional sound.

let count = "";
let latest = null; // The time of the newest one that this page has heard of.

const isAboutThisPage = ({ url }) => new URL(url, location).pathname === location.pathname;

/** Returns the addresses of those that are read by looking at this page. */
export function showBell({ unread, sound }) {
  const seen = document.hidden ? [] : unread.filter(isAboutThisPage);
  const unseen = unread.filter((each) => !seen.includes(each));
  count = unseen.length > 99 ? "99+" : String(unseen.length || "");
  for (const badge of document.querySelectorAll("[data-unread-count]")) {
    badge.textContent = count;
    badge.hidden = !count;
  }
  showInTitle();
  const newest = Math.max(0, ...unseen.map(({ at }) => at));
  if (latest !== null && newest > latest) {
    document.dispatchEvent(new Event("notifications:arrived"));
    if (sound) chime();
  }
  latest = Math.max(latest, newest);
  return new Set(seen.map(({ url }) => url));
}

let prefix = "";

function showInTitle() {
  const bare = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = count && `(${count}) `;
  if (document.title !== prefix + bare) document.title = prefix + bare;
}

// The table and the score pad change the title too.
new MutationObserver(showInTitle).observe(document.querySelector("title"), { childList: true });

function chime() {
  // A browser allows sound only on a page that has been pressed.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  for (const [index, frequency] of [784, 1175].entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.1, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
  }
  setTimeout(() => audio.close(), 1000);
}
