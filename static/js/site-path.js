// The site may be under a path, such as /hearts/, and share its host name with other sites.

const home = new URL("../..", import.meta.url).pathname; // This file is in HOME/static/js/.

export const sitePath = (path) => home + path;

/** Browsers keep one storage for a whole origin. */
export const storageKey = (name) => home.slice(1) + name;
