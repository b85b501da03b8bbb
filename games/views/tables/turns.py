"""Views for correspondence games: the recap of unseen play, and the link to the next game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from games.models import Game, Seat
from games.presenters import presenter_for
from games.presenters.cards import unusual_values
from games.presenters.sides import sides_of
from games.rules import Card, Rules, Trick, format_cards, story
from games.rules.messages.message import Message
from games.services import turns
from games.services.core.table import Table
from games.services.turns.recap import UnseenRound, unseen_rounds
from games.views.common import read_only_page, table_or_404, viewer
from games.words import Voice, number, signed


class Play(NamedTuple):
    seat: int
    card: Card
    value: int | None  # if it is unusual
    name: str


class TakenTrick(NamedTuple):
    plays: tuple[Play, ...]
    taker: int
    points: int
    rules: Rules

    @property
    def summary(self) -> str:
        gathered = Message("gathered", seat=self.taker, points=self.points)
        names = [play.name for play in sorted(self.plays)]
        return " ".join(presenter_for(self.rules).tell([gathered], Voice(names)))


@read_only_page
def recap(request: HttpRequest, token: str) -> HttpResponse:
    """Render only the recap of unseen play, for a page that was hidden or offline."""
    table = table_or_404(token)
    if (seat := table.seat_of(request.user.pk)) is None:
        raise PermissionDenied("Only someone seated at a table has a recap of it.")
    return render(request, "turns/_recap.html", {"recap": recap_of(table, seat)})


@read_only_page
def next_game(request: HttpRequest, token: str) -> HttpResponse:
    game, player = get_object_or_404(Game, token=token), viewer(request)
    if player and (waiting := turns.next_game(player, game)):
        return redirect(waiting)
    messages.info(request, gettext("No other game is waiting for your move."))
    return redirect("home")


def recap_of(table: Table, seat: Seat) -> list[dict[str, Any]]:
    names = [each.name for each in table.seats]
    return [_shown(unseen, names) for unseen in unseen_rounds(table, seat)]


def _shown(unseen: UnseenRound, names: list[str]) -> dict[str, Any]:
    view, result = unseen.view, unseen.result
    shown: dict[str, Any] = {
        "number": view.round_number,
        "seat": view.seat,
        "rules": view.rules,
        "tricks": [(at, _taken_trick(trick, names, view.rules)) for at, trick in unseen.tricks],
    }
    if unseen.shows_pass:
        shown |= {
            "passed": format_cards(view.passed),
            "receiver": names[view.passes_to],
            "received": format_cards(view.received),
            "giver": names[view.receives_from],
            "with_partner": view.passes_to in view.rules.side_of(view.seat),
        }
    if result and view.board:
        presenter, voice = presenter_for(view.rules), Voice(names, view.seat)
        changes, totals = result.changes(view.standing), result.after.totals
        shown |= {
            "headline": presenter.headline(view.standing, result, voice),
            "total_heading": presenter.total_heading,
            "scores": [
                (side, signed(side.of(changes)), number(side.of(totals)))
                for side in sides_of(view.rules, names)
            ],
            "notes": presenter.recap(story.of_ending(view.standing, view.board, result), voice),
        }
    return shown


def _taken_trick(taken: Trick, names: Sequence[str], rules: Rules) -> TakenTrick:
    values = unusual_values(rules)
    plays = tuple(Play(seat, card, values.get(card), names[seat]) for seat, card in taken.by_seat())
    return TakenTrick(plays, taken.winner, sum(map(rules.value, taken.cards)), rules)
