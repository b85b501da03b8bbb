"""Decides whether a person, and not a stand-in, made most of a seat's choices."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from games import rules
from games.models import Chooser, Move, MoveKind, Participant, apply_move
from games.services.core.reading import Replayed


class OwnPlay(NamedTuple):
    rounds: frozenset[int]  # the numbers of those in which the person made most choices
    game: bool  # likewise over the whole game


def own_play(
    person: Participant, people: Sequence[Participant], rounds: Sequence[Replayed]
) -> OwnPlay:
    """Compare a person's choices with those of computers, clocks and the seat's other holders.

    A forced card is no choice, and neither is any move of a seat that is out of chips.
    """
    seat = person.seat
    in_game = [played for played in rounds if played.standing.still_in[seat]]
    others = [each for each in people if each.seat == seat and each.pk != person.pk]
    choosers = {move.chooser for played in in_game for move in played.moves if move.seat == seat}
    if not others and choosers <= {Chooser.PERSON, Chooser.FOREGONE}:
        return OwnPlay(frozenset(played.row.number for played in in_game), game=True)

    def holder_at(moment: datetime) -> Participant | None:
        # Someone who left and came back has one row, whose times span those of their replacement.
        held = (p for p in (person, *others) if p.joined_at <= moment <= (p.ended_at or moment))
        return max(held, key=lambda each: each.joined_at, default=None)

    margins = Counter[int]()
    for played in in_game:
        round_ = played.round.rewound(-1)
        for move in Move.objects.filter(round=played.row):
            is_choice = move.seat == seat and move.chooser != Chooser.FOREGONE
            if is_choice and not _is_forced(round_, move):
                is_own = move.chooser == Chooser.PERSON and holder_at(move.made_at) is person
                margins[played.row.number] += 1 if is_own else -1
            round_ = apply_move(round_, move.seat, move.kind, move.value)
    return OwnPlay(frozenset(+margins), game=margins.total() > 0)


def _is_forced(round_: rules.Round, move: Move) -> bool:
    return move.kind == MoveKind.PLAY and len(round_.legal) == 1
