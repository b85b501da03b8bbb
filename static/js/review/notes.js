// Shows the review's verdict on the next choice. A mistake's answer is hidden until asked for.

const JUDGEMENT_OF = { mistake: "mistake", unclear: "unclear" };
const revealed = new Set();

export const reveal = (at) => revealed.add(at);

/** Shows the note at this position, and returns its judgement of each card that it names. */
export function showNote(at) {
  let judged = new Map();
  for (const note of document.querySelectorAll("[data-note]")) {
    note.hidden = note.dataset.note !== at;
    if (revealed.has(note.dataset.note)) delete note.dataset.veiled;
    if (!note.hidden && note.dataset.verdict) judged = judgements(note.dataset);
  }
  return judged;
}

export function judgements({ verdict, played, better = "", named = "", veiled }) {
  const judged = new Map();
  if (veiled === undefined) {
    for (const code of named.split(" ")) judged.set(code, "named");
    for (const code of better.split(" ")) judged.set(code, "better");
  }
  for (const code of played.split(" ")) {
    // A card that the better pass has too is not what was wrong.
    judged.set(code, judged.get(code) === "better" ? "sound" : (JUDGEMENT_OF[verdict] ?? "sound"));
  }
  return judged;
}
