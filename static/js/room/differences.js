// Shows how the table differs from Black Lady to someone who arrives after the deal, and so has
// not seen the room. A browser remembers the last few tables at which it has shown them.

import { storageKey } from "../site-path.js";
import { $ } from "../table/state.js";

const KEY = storageKey("differences-shown");
const REMEMBERED = 50;

function shownAt() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

function remember() {
  const tables = new Set([location.pathname, ...shownAt()]);
  try {
    localStorage.setItem(KEY, JSON.stringify([...tables].slice(0, REMEMBERED)));
  } catch {
    // Storage is denied, so a reload shows them again.
  }
}

const dialog = $("#differences-dialog");
if (dialog && !shownAt().includes(location.pathname)) dialog.show();
remember();
