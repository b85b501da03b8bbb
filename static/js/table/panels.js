// Dialogs that lie over the table and leave the hand free, such as the chat.

import { $, $$, on, table } from "./state.js";

const openPanels = () => $$(".over-table[open]");

export function togglePanel(dialog) {
  const wasOpen = dialog.open;
  for (const panel of openPanels()) panel.close();
  if (!wasOpen) dialog.show();
}

/** Someone who chooses a card needs to see the trick, or the Pass button. */
function uncoverCentre() {
  const { left, width } = $(".centre").getBoundingClientRect();
  for (const panel of openPanels()) {
    if (panel.getBoundingClientRect().left < left + width / 2) panel.close();
  }
}

on("table:picked", uncoverCentre);
on("table:playing", uncoverCentre);

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !$("dialog:modal")) openPanels().at(-1)?.close();
});

// A phone's keyboard covers the page without resizing it, so the table is fitted above it.
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  const typing = scale < 1.01 && document.activeElement.matches(".over-table input");
  table.style.height = typing ? `${height}px` : "";
  table.style.top = typing ? `${offsetTop + scrollY}px` : "";
}

visualViewport.addEventListener("resize", fitAboveKeyboard);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
