// Screen reader announcements of each event, and "Your turn" in the tab's title.

import { worthOf } from "../card-face.js";
import { gettext, pgettext } from "../words.js";
import { $, $$, element, isViewer, nameOf, on, skipping, state, table, textOf } from "./state.js";

const LINES_KEPT = 20;
const RANKS = {
  T: "10",
  J: pgettext("rank", "jack"),
  Q: pgettext("rank", "queen"),
  K: pgettext("rank", "king"),
  A: pgettext("rank", "ace"),
};
const SUITS = {
  C: pgettext("suit", "clubs"),
  D: pgettext("suit", "diamonds"),
  H: pgettext("suit", "hearts"),
  S: pgettext("suit", "spades"),
};
const LIST = new Intl.ListFormat(document.documentElement.lang);

const log = $("#announcer");
const title = document.title;
const gameTitle = () => $("#status").dataset.title;
const firstGameTitle = gameTitle();
const lastSaid = {};

export const cardName = ([rank, suit]) =>
  gettext("%(rank)s of %(suits)s", { rank: RANKS[rank] ?? rank, suits: SUITS[suit] });
export const cardLabel = (code) =>
  worthOf(code) ? `${cardName(code)} (${worthOf(code)})` : cardName(code);
const sentence = (text) => (/[.!?…]$/.test(text) ? text : `${text}.`);

export function announce(text) {
  log.append(element("p", "", text));
  while (log.childElementCount > LINES_KEPT) log.firstElementChild.remove();
}

export function whoTook({ seat, taken }) {
  const values = { name: nameOf(seat), taken };
  if (isViewer(seat)) {
    return taken
      ? gettext("You took the trick, with %(taken)s.", values)
      : gettext("You took the trick.");
  }
  return taken
    ? gettext("%(name)s took the trick, with %(taken)s.", values)
    : gettext("%(name)s took the trick.", values);
}

const LINES = {
  dealt: ({ round }) => [gettext("Round %(round)s is dealt.", { round }), pool()].join(" ").trim(),
  exchanged({ received }) {
    if (!received) return gettext("The cards are passed.");
    const [first, second, third] = received.map(cardLabel);
    const values = { first, second, third };
    return gettext("You received the %(first)s, the %(second)s, the %(third)s.", values);
  },
  played({ seat, card }) {
    const values = { name: nameOf(seat), card: cardLabel(card) };
    return isViewer(seat)
      ? gettext("You played the %(card)s.", values)
      : gettext("%(name)s played the %(card)s.", values);
  },
  hearts_broken: () => gettext("Hearts are broken."),
  gathered: whoTook,
  taken_back: () =>
    state.header.phase === "pass"
      ? gettext("The pass is taken back.")
      : gettext("The card is taken back."),
  said: ({ seat, text }) =>
    isViewer(seat)
      ? gettext("You said: %(text)s", { text })
      : gettext("%(name)s said: %(text)s", { name: nameOf(seat), text }),
};

/** One seat's entry in a spoken list. */
const entry = (seat, what) =>
  isViewer(seat)
    ? gettext("You: %(what)s.", { what })
    : gettext("%(name)s: %(what)s.", { name: nameOf(seat), what });

const pool = () =>
  $$("#pool p")
    .map((line) => sentence(textOf(line)))
    .join(" ");

function scores() {
  const seats = $$(".plate-spoken").map((spoken, seat) => entry(seat, textOf(spoken)));
  return [...seats, pool()].join(" ").trim();
}

export const readScores = () => announce(scores());

export function readTrick() {
  const played = $$("#trick > *").map(({ dataset }) =>
    entry(Number(dataset.seat), cardLabel(dataset.card)),
  );
  const standing = $$(".status-hearts, .status-sun, #prompt").map(textOf).filter(Boolean).map(sentence);
  announce([played.join(" ") || gettext("The trick is empty."), ...standing, scores()].join(" "));
}

function sheet() {
  const rows = $$(".sheet-rows tbody tr").map((row) => {
    const name = LIST.format($$("bdi", row).map(textOf));
    const [change, total] = [row.cells[2], row.cells[3]].map(textOf);
    return gettext("%(name)s: %(change)s, now %(total)s", { name, change, total });
  });
  return [...$$("#sheet h2, .sheet-notes li").map(textOf), ...rows].map(sentence).join(" ");
}

/** Announce text that stays on the page, only when it first appears. */
function announceNew(topic, text, occasion = "") {
  if (text && lastSaid[topic] !== text + occasion) announce(sentence(text));
  lastSaid[topic] = text + occasion;
}

export function announceState() {
  const { ownTurn, turn } = state.header;
  // A room's host may have chosen another game since the page was loaded.
  document.title = (ownTurn ? table.dataset.turnTitle : title).replace(firstGameTitle, gameTitle);
  const prompt = skipping() ? "" : textOf($('#prompt:not([data-tone="quiet"])'));
  announceNew("sun", skipping() ? "" : textOf($(".status-sun")));
  announceNew("prompt", prompt, ownTurn ? turn : "");
  announceNew("sheet", sheet());
  announceNew("banner", $$("#banner :is(h2, p)").map(textOf).map(sentence).join(" "));
}

on("table:state", ({ events = [] }) => {
  for (const event of skipping() ? [] : events) {
    if (event.kind in LINES) announce(LINES[event.kind](event));
  }
  announceState();
});

on("table:picked", (card) => {
  if (state.header.phase === "play")
    announce(gettext("Press again to play the %(card)s.", { card: cardLabel(card.dataset.card) }));
});
