// The current position in a replayed round, and the buttons, slider and keys that change it.

import { gettext } from "../words.js";

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const SHIFTED_KEYS = { ArrowLeft: "previous-trick", ArrowRight: "next-trick" };

export const modified = (event) => event.altKey || event.ctrlKey || event.metaKey;

export class Stepper {
  #slider = document.getElementById("slider");
  #step = Number(this.#slider.defaultValue);
  #frames;
  #seats;
  #show;

  constructor({ frames, names }, show) {
    this.#frames = frames;
    this.#seats = names.length;
    this.#show = show;
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-step]");
      if (button) this.take(button.dataset.step);
    });
    document.addEventListener("keydown", (event) => {
      const name = (event.shiftKey ? SHIFTED_KEYS : KEYS)[event.key];
      if (!name || modified(event) || document.querySelector(":popover-open")) return;
      event.preventDefault();
      this.take(name);
    });
  }

  get frame() {
    return this.#frames[this.#step];
  }

  get atEnd() {
    return this.#step === this.#frames.length - 1;
  }

  take(name) {
    this.#go(this.#target(name));
  }

  moveTo(at) {
    this.#step = this.#frames.findIndex((frame) => frame.at === at);
    this.#show({ moved: true });
  }

  showControls() {
    const place = { title: this.frame.title, step: this.#step, last: this.#frames.length - 1 };
    const spoken = gettext("%(title)s, step %(step)s of %(last)s", place);
    this.#slider.value = this.#step;
    this.#slider.setAttribute("aria-valuetext", spoken);
    for (const button of document.querySelectorAll("[data-step]")) {
      button.setAttribute("aria-disabled", !this.#frames[this.#target(button.dataset.step)]);
    }
  }

  #go(to) {
    if (!this.#frames[to] || to === this.#step) return;
    const animate = to === this.#step + 1;
    this.#step = to;
    this.#show({ animate, moved: true });
  }

  #target(name) {
    const [frames, step] = [this.#frames, this.#step];
    const endsTrick = (frame) => frame.at === "pass" || frame.at % this.#seats === 0;
    return {
      first: 0,
      "previous-trick": frames.findLastIndex((frame, index) => index < step && endsTrick(frame)),
      previous: step - 1,
      next: step + 1,
      "next-trick": frames.findIndex((frame, index) => index > step && endsTrick(frame)),
      last: frames.length - 1,
    }[name];
  }
}
