// Turns the picture of a card's back into a card, as the `card` template tag would draw it.

import { pgettext } from "./words.js";

const LETTERS = {
  J: pgettext("letter on the jack", "J"),
  Q: pgettext("letter on the queen", "Q"),
  K: pgettext("letter on the king", "K"),
  A: pgettext("letter on the ace", "A"),
};

const valueTagOf = (code) => document.getElementById(`value-${code}`);

/** A card's value in words, such as "10 points", if it is unusual at this table. */
export const worthOf = (code) => valueTagOf(code)?.dataset.worth;

export function turnUp(face, code) {
  const picture = face.querySelector("use");
  const deck = picture.getAttribute("href").replace(/#.*/, "");
  picture.setAttribute("href", `${deck}#${code}`);
  const letter = LETTERS[code[0]] ?? code[0];
  if (letter !== code[0]) {
    const over = picture.cloneNode();
    over.setAttribute("class", `letter letter--${code}`);
    over.setAttribute("href", `${deck}#letter-${letter}`);
    picture.after(over);
  }
  const tag = valueTagOf(code)?.firstElementChild;
  if (tag) picture.parentNode.append(tag.cloneNode(true));
  return face;
}
