"""The status bar, the chip pool, the scores so far, the rules in force and the cards' values."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from django.utils import dateformat
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.live.render.scene import Scene
from games.models import Day
from games.presenters import Presenter, presenter_for
from games.presenters.cards import unusual_values
from games.rules import Card, Result
from games.services.core.announce import Commit
from games.services.duplicate import daily
from games.words.rules import time_limit

from .base import Region, cached_template


class Status(NamedTuple):
    presenter: Presenter
    heading: StrOrPromise  # its name, in place of the variant's
    round: int
    rated: bool
    hearts_broken: bool | None  # None while no card is in play, or where they need no breaking
    late: bool
    for_sun: bool


class Scores(NamedTuple):
    presenter: Presenter
    names: tuple[str, ...]
    results: tuple[Result, ...]
    in_round: bool

    @property
    def rows(self) -> Sequence[Any]:
        return self.presenter.sheet(self.results, self.names, in_round=self.in_round)


class InForce(NamedTuple):
    presenter: Presenter
    limits: tuple[float | None, float | None, int | None] | None
    day: Day | None  # of a daily deal
    late: bool

    @property
    def lines(self) -> tuple[str, ...]:
        timing = time_limit(*self.limits) if self.limits else ""
        return (
            *self.presenter.rule_lines,
            *filter(None, (timing, _deadline(self.day, late=self.late))),
        )


def _deadline(day: Day | None, *, late: bool) -> str:
    if day is None:
        return ""
    if late:
        words = gettext("This is the deal of %(day)s. Its day is over, so it takes no place")
    else:
        words = gettext("It takes a place only if it ends by midnight on %(day)s (%(zone)s)")
    # Translators: a day and its month, in the letters of Django's date filter.
    written = dateformat.format(day.date, gettext("j F"))
    return words % {"day": written, "zone": day.zone.replace("_", " ")}


def status(scene: Scene) -> Status:
    game = scene.game
    must_break = scene.phase == "play" and not game.rules.lead_hearts_any_time
    broken = scene.board.hearts_broken if scene.board and must_break else None
    heading = game.policy.label if game.policy.lesson or game.policy.contest else ""
    presenter = presenter_for(game.rules)
    late, for_sun = (
        daily.is_late(game, scene.day),
        scene.phase == "play" and scene.sun_seeker is not None,
    )
    return Status(presenter, heading, game.round_number, game.rated, broken, late, for_sun)


def card_values(scene: Scene) -> tuple[tuple[Card, int], ...]:
    return tuple(unusual_values(scene.rules).items())


def pool(scene: Scene) -> Hashable:
    return presenter_for(scene.rules).pool(scene.latest, in_round=scene.in_round)


def scores(scene: Scene) -> Scores:
    presenter = presenter_for(scene.rules)
    in_round = presenter.lists_round_in_play and scene.in_round and scene.game.is_open
    return Scores(presenter, scene.names, scene.results, in_round)


def in_force(scene: Scene) -> InForce:
    game = scene.game
    limits = (game.card_seconds, game.pass_seconds, game.move_hours) if game.policy.shared else None
    return InForce(presenter_for(game.rules), limits, scene.day, daily.is_late(game, scene.day))


def _may_turn_late(commit: Commit) -> bool:
    return commit.after.day is not None


def _may_change_status(commit: Commit) -> bool:
    return "hearts_broken" in commit.codes or commit.after.game.rules.sun or _may_turn_late(commit)


REGIONS = (
    Region(
        "status",
        cached_template("table/_status.html"),
        status,
        public=True,
        changes_with=_may_change_status,
    ),
    Region("card_values", cached_template("table/_card_values.html"), card_values, public=True),
    Region("pool", cached_template("table/_pool.html"), pool, public=True),
    Region("scores", cached_template("table/_scores.html"), scores, public=True),
    Region(
        "in_force",
        cached_template("table/_in_force.html"),
        in_force,
        public=True,
        changes_with=_may_turn_late,
    ),
)
