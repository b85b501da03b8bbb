// Sound effects, synthesised from noise and sine waves.

import { preferences, skipping } from "./state.js";

const VOLUME = 0.5;
const REPEAT_SECONDS = 0.06;

let audio = null;
let noise = null;
const lastHeard = {};

function envelope(source, at, seconds, loudness, attack) {
  const gain = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + at;
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(loudness * VOLUME, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
  return gain;
}

function tone(frequency, at, seconds, loudness = 0.12, type = "sine") {
  const source = new OscillatorNode(audio, { frequency, type });
  source.connect(envelope(source, at, seconds, loudness, 0.008));
}

/** A burst of filtered noise, like a card on cloth. */
function rustle(frequency, at, seconds, loudness, attack = 0.004) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  source.connect(filter).connect(envelope(source, at, seconds, loudness, attack));
}

/** Notes that begin `step` seconds apart, each with the rest of `tone`'s arguments. */
function run(notes, start, step, ...voice) {
  for (const [index, note] of notes.entries()) tone(note, start + index * step, ...voice);
}

function tune(notes, step, seconds) {
  run(notes, 0, step, seconds, 0.11, "triangle");
}

const SOUNDS = {
  card() {
    rustle(2600, 0, 0.14, 0.1, 0.06);
    rustle(1300, 0.13, 0.07, 0.4);
    tone(150, 0.13, 0.07, 0.14);
  },
  pick: () => rustle(3200, 0, 0.04, 0.22),
  gather: () => rustle(1700, 0, 0.34, 0.16, 0.1),
  pass: () => rustle(2200, 0, 0.5, 0.15, 0.16),
  deal() {
    for (let card = 0; card < 13; card++) rustle(2000 + (card % 3) * 500, card * 0.052, 0.05, 0.2);
  },
  chips: () => run([2900, 3500, 3100, 3800], 0.3, 0.06, 0.05, 0.06),
  turn() {
    tone(659, 0, 0.25, 0.08);
    tone(880, 0.09, 0.4, 0.08);
  },
  broken() {
    rustle(5200, 0.36, 0.09, 0.3);
    run([1568, 1245, 932], 0.38, 0.08, 0.45, 0.06);
  },
  bonus: () => tune([784, 1175], 0.1, 0.4),
  costly: () => run([110, 165, 233], 0.4, 0, 1, 0.15, "triangle"),
  tick: () => tone(1040, 0, 0.06, 0.1),
  moon: () => tune([392, 494, 587, 740, 988, 1175], 0.14, 1.1),
  win: () => tune([523, 659, 784, 1047, 784, 1047], 0.12, 0.6),
};

export function sound(name) {
  if (preferences.sound === "off" || audio?.state !== "running" || skipping()) return;
  if (audio.currentTime - (lastHeard[name] ?? -1) < REPEAT_SECONDS) return;
  lastHeard[name] = audio.currentTime;
  SOUNDS[name]();
}

// A browser lets sound start only from a press.
function unlock({ isTrusted }) {
  if (!isTrusted || preferences.sound === "off" || !window.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  if (audio.state !== "running") audio.resume();
}

// After the press has been drawn: opening the audio device can take a few frames.
for (const press of ["click", "keyup"]) {
  document.addEventListener(press, (event) =>
    audio ? unlock(event) : setTimeout(unlock, 50, event),
  );
}
