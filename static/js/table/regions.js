// Morphs pushed regions into the page, by id.

import { $$, emit } from "./state.js";

// These regions are held back until the trick's animation ends.
const SCORES = /^(plate-\d|pool)$/;

const held = new Map();
let holding = false;
let timer = 0;

export function morph(region) {
  const present = document.getElementById(region.id);
  if (!present) return;
  emit("table:region", region);
  Idiomorph.morph(present, region, { morphStyle: "outerHTML" });
  // One by one: htmx skips the children of an element that it has seen before.
  for (const sender of $$("[ws-send]", document.getElementById(region.id))) htmx.process(sender);
}

export function applyRegions(regions) {
  for (const region of regions) {
    if (holding && SCORES.test(region.id)) held.set(region.id, region);
    else morph(region);
  }
}

export function holdScores(ms) {
  holding = true;
  clearTimeout(timer);
  timer = setTimeout(releaseScores, ms);
}

export function releaseScores() {
  holding = false;
  for (const region of held.values()) morph(region);
  held.clear();
}
