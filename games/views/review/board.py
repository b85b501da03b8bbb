"""Template context for the replay's table at its first position shown.

`js/review/board.js` draws the other positions in the same way.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.bots.review.judging import THE_PASS
from games.live.render.seating import PLACES
from games.presenters import presenter_for
from games.presenters.cards import unusual_values
from games.services.archive.finished_rounds import FinishedRound
from games.words.cards import card_label
from games.words.rules import MARKS

from .frames import Plate, codes, frames_of, shown_hand
from .place import Place


class Held(NamedTuple):
    code: str | None
    mark: str

    @property
    def mark_name(self) -> str:
        return str(MARKS[self.mark])


class Side(NamedTuple):
    seat: int
    side: str
    name: str
    total: int
    plate: Plate
    cards: list[Held]


def board(played: FinishedRound, place: Place, names: Sequence[str]) -> dict[str, Any]:
    frames, standing = frames_of(played, names), played.standing
    first = THE_PASS if played.round.direction else 0
    step = 0 if place.at is None else min(max(place.at - first, 0), len(frames) - 1)
    frame, known = frames[step], codes(played.round.passes[place.seat])
    rules, totals = standing.rules, standing.totals_in_play
    sides, values = [], unusual_values(rules)
    for turn, side in enumerate(PLACES[rules.seats]):
        seat = (place.seat + turn) % rules.seats
        hand = shown_hand(frame, seat, set(known) if place.only_seat and turn else None)
        cards = [Held(code, frame.mark if code in frame.marked else "") for code in hand]
        sides.append(Side(seat, side, names[seat], totals[seat], frame.plates[seat], cards))
    return {
        "frame": frame,
        "trick": [(seat, names[seat], code) for seat, code in frame.trick],
        "step": step,
        "last_step": len(frames) - 1,
        "sides": sides,
        "rules": rules,
        "card_values": values.items(),
        "pool": presenter_for(rules).pool(standing, in_round=True),
        "replay": {
            "frames": [each.to_json() for each in frames],
            "names": names,
            "seat": place.seat,
            "round": place.round,
            "known": known,
            "cardNames": {card.code: card_label(card, values.get(card)) for card in rules.deck},
        },
    }
