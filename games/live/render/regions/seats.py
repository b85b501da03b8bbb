"""The name plates: who plays each seat, its total, and what it has taken this round."""

from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.live.render.scene import Scene
from games.live.render.seating import PLACES
from games.presenters import Presenter, presenter_for
from games.presenters.cards import took
from games.presenters.sides import partner_of, side_letter
from games.rules import Cards, Rules, Suit
from games.services.core.announce import Commit
from games.words import number
from games.words.cards import rank_letter
from games.words.rules import level_name

from .base import Region, cached_template

_LETTERS_THAT_FIT = 9
_CARDS_THAT_FIT = 3


def has_long_word(name: str) -> bool:
    """Whether a word of the name is too long for a name plate on a phone."""
    return any(len(word) > _LETTERS_THAT_FIT for word in name.split())


class Plate(NamedTuple):
    seat: int
    name: str
    face: str
    level: str  # of the computer that holds the seat; nothing for a person
    absence: StrOrPromise
    by_computer: bool
    total: int
    out: bool
    taken: Cards
    rules: Rules
    partner: str  # their name; nothing without partners

    @property
    def presenter(self) -> Presenter:
        return presenter_for(self.rules)

    @property
    def wide(self) -> bool:
        return has_long_word(self.name)

    @property
    def level_name(self) -> str:
        return level_name(self.level)

    @property
    def points(self) -> int:
        return sum(map(self.rules.value, self.taken))

    @property
    def total_text(self) -> str:
        return number(self.total)

    @property
    def points_text(self) -> str:
        return self.presenter.taken_figure(self.points)

    @property
    def letter(self) -> str:
        return side_letter(self.rules, self.seat)

    @property
    def marks(self) -> list[tuple[str, Suit]]:
        """The name plate's (ranks, suit) labels for the costliest special cards taken.

        The ranks are empty for a suit that has only one scoring card.
        """
        shown = took(self.rules, self.taken).named[:_CARDS_THAT_FIT]
        scoring = [card.suit for card in self.rules.scoring_cards]
        ranks = {card.suit: list[str]() for card in shown}
        for card in sorted(shown):
            if scoring.count(card.suit) > 1:
                ranks[card.suit].append(rank_letter(card.rank))
        # "QKA" reads well, but "57" would be one number.
        return [
            (("" if "".join(letters).isalpha() else ",").join(letters), suit)
            for suit, letters in ranks.items()
        ]

    @property
    def spoken(self) -> str:
        if not self.partner:
            return self.presenter.plate_in_words(self.points, self.total, out=self.out)
        words = gettext("%(taken)s this round, %(total)s in all as a side with %(name)s")
        taken = self.presenter.taken(self.points)
        return words % {"taken": taken, "total": self.total_text, "name": self.partner}


def plate(index: int, scene: Scene) -> Plate | None:
    if index >= len(scene.seats):
        return None
    seat, in_round, standing = scene.seats[index], scene.in_round, scene.latest
    is_open, partner = scene.game.is_open, partner_of(scene.rules, index)
    return Plate(
        seat=index,
        name=seat.name,
        face=seat.face,
        level="" if seat.player_id else scene.game.level,
        absence=seat.absence if is_open else "",
        by_computer=not (seat.played_by_person if is_open else seat.player_id),
        total=(standing.totals_in_play if in_round else standing.totals)[index],
        out=not standing.still_in[index],
        taken=scene.board.taken[index] if scene.board and in_round else (),
        rules=scene.rules,
        partner="" if partner is None else scene.seats[partner].name,
    )


def _takes_scoring_cards(commit: Commit) -> bool:
    before, after = commit.before.board, commit.after.board
    return before is not None and after is not None and before.taken != after.taken


REGIONS = tuple(
    Region(
        f"plate_{index}",
        cached_template("table/_plate.html"),
        partial(plate, index),
        public=True,
        changes_with=_takes_scoring_cards,
    )
    for index in range(max(PLACES))
)
