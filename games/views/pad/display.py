"""Template context for the score pad's pages. It never includes the secret key for editing."""

from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from games.models.pad import Pad, PadRound
from games.presenters import presenter_for
from games.presenters.sides import sides_of
from games.rules import Direction, Rules, Standing
from games.rules.messages.message import Message
from games.rules.pad import Taken
from games.views.charts import line_chart
from games.words import Voice, listed, number, say
from games.words.cards import card_name

_PASSES = {
    Direction.LEFT: gettext_lazy("Pass left"),
    Direction.RIGHT: gettext_lazy("Pass right"),
    Direction.ACROSS: gettext_lazy("Pass across"),
    Direction.HOLD: gettext_lazy("No pass"),
}


class Player(NamedTuple):
    """One row of a score pad's standings: a player or a team of partners, with their total."""

    name: str
    total: int
    change: int | None  # in the last round
    place: int
    leads: bool
    is_out: bool


class Listed(NamedTuple):
    id: int
    number: int
    cards: str


def before_the_deal(standing: Standing) -> str:
    """Return text that announces a score pad's next round: its pass direction or its ante."""
    stakes = presenter_for(standing.rules).stakes(standing)
    return stakes or str(_PASSES[standing.rules.direction(standing.rounds_played + 1)])


def receivers(rules: Rules, names: list[str], round_number: int) -> list[str]:
    """Return, for each seat, the name of the player it passes to, or "" if there is no pass."""
    step = rules.pass_offset(round_number)
    return names[step:] + names[:step] if step else [""] * len(names)


def cards_in_words(taken: Taken, names: list[str]) -> str:
    hearts = (f"{name} {number(count)}" for name, count in zip(names, taken.hearts, strict=True))
    said = (
        [gettext("Hearts: %(hearts)s.") % {"hearts": ", ".join(hearts)}]
        if any(taken.hearts)
        else []
    )
    for card, seat in taken.takers.items():
        parts = {"card": capfirst(card_name(card)), "name": names[seat]}
        said.append(gettext("%(card)s: %(name)s.") % parts)
    return " ".join(said)


def listing(pad: Pad, round_: PadRound) -> Listed:
    return Listed(round_.id, pad.number_of(round_.id), cards_in_words(round_.taken, pad.names))


def summary(pad: Pad) -> dict[str, Any]:
    """Return the template context for one entry in the list of a player's score pads."""
    standing = pad.score().standing
    return {
        "pad": pad,
        "title": presenter_for(pad.rules).title,
        "players": listed(pad.names),
        "state": _headline(standing, pad.names),
    }


def scores(pad: Pad) -> dict[str, Any]:
    presenter, names, scored = presenter_for(pad.rules), pad.names, pad.score()
    standing, played = scored.standing, len(scored.results)
    boards = [each.taken.board(pad.rules) for each in pad.rounds[:played]]
    sides = sides_of(pad.rules, names)
    changes: list[int | None] = [None] * len(names)
    story: tuple[str, ...] = ()
    if played:
        last, before = scored.results[-1], scored.standings[-2]
        changes = [*last.changes(before)]
        story = presenter.recap(last.events(before, boards[-1]), Voice(names))
    places = standing.places
    players = [
        Player(
            side.name,
            side.of(standing.totals),
            changes[side.seats[0]],
            side.of(places),
            leads=side.of(places) == 1 and max(places) > 1,
            is_out=not side.of(standing.still_in),
        )
        for side in sides
    ]
    series = [(side.name, [side.of(each.totals) for each in scored.standings]) for side in sides]
    listed_rounds = [listing(pad, each) for each in pad.rounds]
    return {
        "version": pad.version,
        "presenter": presenter,
        "names": names,
        "standing": standing,
        "headline": _headline(standing, names),
        "detail": say(standing.why_over(), Voice(names))
        if standing.over
        else before_the_deal(standing),
        "players": sorted(players, key=lambda each: each.place) if standing.over else players,
        "story": " ".join(story),
        "rows": presenter.sheet(scored.results, names, boards=boards),
        "counted": listed_rounds[:played],
        "set_aside": listed_rounds[played:],
        "chart": played > 1 and line_chart(str(presenter.chart_title), series, span=(0, 0)),
    }


def _headline(standing: Standing, names: list[str]) -> str:
    if standing.over:
        won = Message("game_won", seats=standing.winners)
        return presenter_for(standing.rules).sentence(won, Voice(names))
    return gettext("Round %(number)s") % {"number": number(standing.rounds_played + 1)}
