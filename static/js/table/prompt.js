// Says whose turn it is, from the frame's header, while the server has no other prompt to show.

import { gettext } from "../words.js";
import { morph } from "./regions.js";
import { $, element, nameOf, readTurn, state } from "./state.js";

const FOLLOW = {
  C: gettext("Your turn: play a club"),
  D: gettext("Your turn: play a diamond"),
  H: gettext("Your turn: play a heart"),
  S: gettext("Your turn: play a spade"),
};
const VOID = {
  C: gettext("Your turn: you have no clubs"),
  D: gettext("Your turn: you have no diamonds"),
  H: gettext("Your turn: you have no hearts"),
  S: gettext("Your turn: you have no spades"),
};

function whoseTurn({ ownTurn, toAct: [mover], seat, hand, trick, turn }) {
  const led = trick[0]?.[1][1];
  if (ownTurn && !led) return gettext("Your turn: lead a card");
  if (ownTurn) return (hand.cards.some(([, suit]) => suit === led) ? FOLLOW : VOID)[led];
  if (mover === seat) return gettext("A computer is choosing for you");
  return !led && readTurn(turn).played
    ? gettext("%(name)s took the trick, and leads", { name: nameOf(mover) })
    : gettext("%(name)s to play", { name: nameOf(mover) });
}

export function drawPrompt() {
  const prompt = $("#prompt[data-whose-turn]")?.cloneNode();
  if (!prompt) return;
  prompt.dataset.tone = state.header.ownTurn ? "turn" : "quiet";
  prompt.append(element("span", "", whoseTurn(state.header)));
  morph(prompt);
}
