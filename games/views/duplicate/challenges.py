"""Challenge pages: sending one, accepting one, and comparing the two games."""

from itertools import zip_longest
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.services.guests import GuestRefusedError, MembersOnlyError
from games.bots.review.judging import THE_PASS
from games.models import Challenge, Game, Status
from games.presenters import presenter_for
from games.rules import Cards, Round
from games.services.core import access
from games.services.core.errors import RefusedError
from games.services.core.reading import Replayed, replay_rounds
from games.services.duplicate import challenges
from games.views.common import form_page, redirect_on_refusal
from games.views.idempotency import idempotent
from games.views.links import shared_link
from games.views.naming import name_form, name_is_free, named_player
from games.views.review.frames import codes
from games.views.review.place import Place
from games.words.rules import level_name


class RoundResult(NamedTuple):
    """One game's result for a round, in the comparison of two games."""

    total: int
    cards: list[str]  # what was chosen where the games parted
    url: str


class Compared(NamedTuple):
    number: int
    sides: list[RoundResult | None]
    trick: int | None  # where they parted; 0 for the pass
    by_computer: bool


@form_page
@redirect_on_refusal
def of_game(request: HttpRequest, token: str) -> HttpResponse:
    """Redirect to the challenge made from the player's game, or show the form that makes one."""
    game = get_object_or_404(Game, token=token, host=request.user.pk or 0)
    first = game.deals_from_id if game.policy.duplicate else game.pk
    if sent := Challenge.objects.filter(game=first).first():
        return redirect(sent)
    if not challenges.can_be_sent(game, request.user.pk):
        raise RefusedError("no_challenge")
    sending = request.method == "POST"
    form = name_form(request, submitted=sending)
    if sending and name_is_free(form, ()):
        with transaction.atomic():
            if form:
                form.save()
            return redirect(challenges.send(game=game, player_id=request.user.pk or 0))
    context = {"game": game, "days": challenges.LIFE.days, "form": form}
    return render(request, "duplicate/send.html", context)


@form_page
@idempotent()
def challenge(request: HttpRequest, challenge_token: str) -> HttpResponse:
    found = Challenge.objects.select_related("game__host")
    challenge = get_object_or_404(found, token=challenge_token)
    if "close" in request.POST:
        challenges.close(challenge=challenge, player_id=request.user.pk or 0)
        return redirect(challenge)
    starting = request.method == "POST"
    form = name_form(request, submitted=starting)
    if not (starting and name_is_free(form, challenges.players_of(challenge))):
        context = _context(request, challenge) | {"form": form}
        return render(request, "duplicate/challenge.html", context)
    try:
        with named_player(request, form) as player:
            game = challenges.accept(challenge=challenge, player=player)
    except MembersOnlyError:
        return redirect_to_login(request.path)
    except (RefusedError, GuestRefusedError) as refusal:
        messages.error(request, str(refusal))
        return redirect(challenge)
    return redirect(game if game.is_open else challenge)


def _context(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    first, *later = challenges.attempts(challenge).prefetch_related("seats")
    user_id, seat = request.user.pk, first.participants.get().seat
    is_sender = user_id is not None and first.host_id == user_id
    own = next((each for each in later if user_id and each.host_id == user_id), None)
    finished = [each for each in later if each.status == Status.FINISHED]
    is_open = access.may_review(first, user_id)
    wanted = [each for each in finished if each.token == request.GET.get("with")]
    beside = [*wanted, *(each for each in finished if each == own), *finished][: int(is_open)]
    return {
        "challenge": challenge,
        "first": first,
        "presenter": presenter_for(first.rules),
        "level": level_name(first.level),
        "was_aided": not first.is_counted,
        "is_sender": is_sender,
        "own": own,
        "link": shared_link(request, challenge.get_absolute_url()) if is_sender else None,
        "results": [(each, each.seats.all()[seat]) for each in (first, *finished) if is_open],
        "unfinished": sum(each.is_open for each in later),
        "pair": [first, *beside],
        "rounds": _side_by_side(first, beside[0], seat) if beside else [],
    }


def _side_by_side(first: Game, second: Game, seat: int) -> list[Compared]:
    def side(game: Game, played: Replayed | None, at: int | None) -> RoundResult | None:
        if played is None or played.result is None:
            return None
        number = played.row.number
        cards = [] if at is None else codes(_choice(played.round, at, seat)[1])
        return RoundResult(
            played.result.after.totals[seat], cards, Place(game.token, number, seat, at).url
        )

    rows, seats = [], first.rules.seats
    for number, pair in enumerate(zip_longest(*map(replay_rounds, (first, second))), start=1):
        at = _first_difference(pair[0].round, pair[1].round) if all(pair) else None
        sides = [side(game, played, at) for game, played in zip((first, second), pair, strict=True)]
        trick = None if at is None else at // seats + 1
        choices = [] if at is None else [_choice(each.round, at, seat) for each in pair]
        by_computer = bool(choices) and (choices[0][0] != seat or choices[0] == choices[1])
        rows.append(Compared(number, sides, trick, by_computer))
    return rows


def _first_difference(one: Round, other: Round) -> int | None:
    """The position of the first pass or card that differs between two rounds, if any."""
    assert one.board
    assert other.board
    if one.passes != other.passes:
        return THE_PASS
    plays = enumerate(zip(one.board.plays, other.board.plays, strict=False))
    return next((at for at, (card, another) in plays if card is not another), None)


def _choice(round_: Round, at: int, seat: int) -> tuple[int, Cards]:
    """Return the seat that moved at position `at` of a round, and its card or pass."""
    assert round_.board
    if at == THE_PASS:
        return seat, round_.passes[seat]
    who, card = [play for trick in round_.board.tricks for play in trick.by_seat()][at]
    return who, (card,)
