// JSON values in the tab's storage. Where a browser denies storage, nothing outlasts a reload.

import { storageKey } from "./site-path.js";

export function load(key) {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(key)));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    sessionStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    // Storage is denied.
  }
}
