// Shared state (the header of the last frame shown), and DOM and event helpers.

export const table = document.getElementById("table");
export const preferences = document.documentElement.dataset;

export const state = {
  header: JSON.parse(document.getElementById("table-header").textContent),
  /** When that header arrived, on `performance.now()`. Its clocks count from then. */
  receivedAt: performance.getEntriesByType("navigation")[0]?.responseStart ?? 0,
  /** What every duration is multiplied by: 0 when nobody is watching, or frames have piled up. */
  pace: 0,
};

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function on(name, listener) {
  document.addEventListener(name, (event) => listener(event.detail));
}

export function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export const seatElement = (seat) => $(`.seat[data-seat="${seat}"]`);
export const nameOf = (seat) => $(".plate-name", seatElement(seat)).textContent;
export const isViewer = (seat) => seat === state.header.seat;
export const eventIn = (header, kind) => header.events?.find((event) => event.kind === kind);
export const skipping = () => $("#banner").dataset.kind === "skipping";
export const textOf = (node) => node?.textContent.replace(/\s+/g, " ").trim() ?? "";

export function readTurn(turn) {
  const [round, phase, takeBacks, played] = turn.split(".");
  return { round, phase, takeBacks, played: Number(played) };
}
