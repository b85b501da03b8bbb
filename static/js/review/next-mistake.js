// Points the "Next mistake" link at the first mistake after the current position, wrapping round.

const order = (at) => (at === "pass" ? -1 : Number(at));

export function aimNextMistake(round, at) {
  const link = document.getElementById("next-mistake");
  if (!link) return;
  const places = link.dataset.mistakes.split(" ").map((place) => place.split(":"));
  const isLater = ([itsRound, itsAt]) => (itsRound - round || order(itsAt) - order(at)) > 0;
  const [nextRound, nextAt] = places.find(isLater) ?? places[0];
  const address = new URL(link.href);
  address.searchParams.set("round", nextRound);
  address.searchParams.set("at", nextAt);
  link.href = address.href;
  // In the round on show it is a step, and asks the server nothing.
  if (Number(nextRound) === round) link.dataset.at = nextAt;
  else delete link.dataset.at;
}
