"""The name plates: who plays each seat, its total, and what it has taken this round."""

from functools import partial
from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from games.live.render.scene import Scene
from games.live.render.seating import PLACES
from games.presenters import Presenter, presenter_for
from games.rules import Cards, Rules
from games.words import number
from games.words.rules import level_name

from .base import Region

_LETTERS_THAT_FIT = 9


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
    def special_cards(self) -> Cards:
        return tuple(card for card in self.rules.special_cards if card in self.taken)

    @property
    def spoken(self) -> str:
        return self.presenter.plate_in_words(self.points, self.total, out=self.out)


def plate(index: int, scene: Scene) -> Plate | None:
    if index >= len(scene.seats):
        return None
    seat, in_round, standing = scene.seats[index], scene.in_round, scene.latest
    is_open = scene.game.is_open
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
    )


REGIONS = tuple(
    Region(f"plate_{index}", "table/_plate.html", partial(plate, index), public=True)
    for index in range(max(PLACES))
)
