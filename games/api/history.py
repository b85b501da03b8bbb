"""One's own games, and a game's record and review."""

from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import Field, Query, Router, Schema

from games.api.auth import caller
from games.api.errors import ApiError, errors
from games.api.paging import Paged, Paging, bad_cursor, page_of
from games.bots.review import judging
from games.models import EndReason, Game, Participant, Status
from games.rules import format_cards
from games.services.archive import history as own_games
from games.services.archive import review_queue
from games.services.core import access
from games.services.core.reading import game_record
from games.words import Voice, say

router = Router(tags=["History"])


class PlayedGame(Schema):
    id: str
    kind: str = Field(description="Such as `computers`, `online`, `friends` or `daily`.")
    game: str = Field(description="The named game, such as `black_lady` or `chip_pool`.")
    status: Status
    started: datetime = Field(description="When you took your seat.")
    ended: datetime | None = Field(description="When you stopped holding it.")
    ending: EndReason | None = Field(description="Why you did.")
    seat: int = Field(description="Yours, counted from 0.")
    players: list[str] = Field(description="Who holds each seat now, or held it at the end.")
    place: int | None = Field(description="Yours, once the game is finished.")
    total: int | None = Field(description="Your final points or chips.")


class History(Paged):
    items: list[PlayedGame]


@router.get("history", response={200: History, **errors()}, summary="Your games")
def history(request: HttpRequest, paging: Query[Paging]) -> History:
    """The games that you have sat at, newest first, with those still in play."""
    played = own_games.games_of(caller(request).pk, own_games.HistoryFilter())
    before = played.filter(game__token=paging.cursor).first() if paging.cursor else None
    if paging.cursor and before is None:
        raise bad_cursor()
    page = own_games.page_of(played, before=before, size=paging.limit)
    items = [_played_game(each) for each in own_games.load_people(page.played)]
    return History(items=items, next=items[-1].id if page.has_older else None)


def _played_game(played: Participant) -> PlayedGame:
    game = played.game
    return PlayedGame(
        id=game.token,
        kind=game.kind,
        game=game.named_game,
        status=Status(game.status),
        started=played.joined_at,
        ended=played.ended_at,
        ending=EndReason(played.ending) if played.ending else None,
        seat=played.seat,
        players=[str(seat.name) for seat in game.seats.all()],
        place=own_games.place_of(played),
        total=played.total,
    )


class RecordedRound(Schema):
    hands: list[str] = Field(description="Each seat's cards as dealt, such as `2C 7C TD QS`.")
    passes: list[str] = Field([], description="Each seat's pass. Absent if there was none.")
    plays: str = Field(description="Every card, in the order played.")
    moon_choice: str = Field("", description="Present if a shooter had a choice.")


class Record(Schema):
    format: Literal["hearts-record/1"]
    rules: dict[str, Any] = Field(description="The rule keys.")
    players: list[str]
    rounds: list[RecordedRound]


@router.get("games/{game}/record", response={200: Record, **errors()}, summary="A game's record")
def record(request: HttpRequest, game: str) -> HttpResponse:
    """The finished rounds, as `hearts replay` reads them.

    A club's game is for its members and players. Deals that others may still play are `sealed`
    until you have played them.
    """
    return JsonResponse(game_record(_reviewable(request, game)))


class ReviewQuery(Paging):
    seat: int | None = Field(None, ge=0, description="Counted from 0. By default your own.")


class Decision(Schema):
    at: int | Literal["pass"] = Field(description="`pass`, or how many cards were played before.")
    played: str
    better: str = Field(description="The best choice, which may be the one played.")
    verdict: judging.Verdict
    cost: float = Field(description="Of a mistake, in the review's `unit`. Otherwise 0.")
    reason: str | None = Field(description="What was wrong with a mistake.")


class ReviewedRound(Schema):
    round: int = Field(description="Counted from 1.")
    accuracy: float | None = Field(description="From 0 to 100. Null if there was no decision.")
    decisions: list[Decision]


class Review(Paged):
    seat: int
    unit: str = Field(description="`points` or `chips`.")
    accuracy: float | None = Field(description="Of all reviewed rounds, from 0 to 100.")
    waiting: list[int] = Field(description="The rounds that are being reviewed.")
    missing: list[int] = Field(description="Rounds with no review. Ask on the game's review page.")
    items: list[ReviewedRound]


@router.get("games/{game}/review", response={200: Review, **errors()}, summary="A game's review")
def review(
    request: HttpRequest,
    game: str,
    query: Query[ReviewQuery],
) -> Review:
    """What the site's review found in one seat's finished rounds.

    It is open to those who may read the record. Until the game ends, it is only for that seat's
    player, alone against computers.
    """
    found, user = _reviewable(request, game), caller(request)
    own = found.participants.filter(player=user).values_list("seat", flat=True).first()
    seat = (own or 0) if query.seat is None else query.seat
    if seat >= found.rules.seats:
        raise ApiError(422, "no_such_seat", f"seat: The seats are 0 to {found.rules.seats - 1}.")
    if not review_queue.may_see(found, seat, user.pk):
        raise ApiError(403, "in_play", "This seat's review opens when the game has ended.")
    progress = review_queue.progress_of(found, seat)
    names = [str(each.name) for each in found.seats.select_related("player")]
    voice = Voice(names, seat if seat == own else None)
    rounds, after = page_of(sorted(progress.findings.items()), query)
    return Review(
        seat=seat,
        unit=found.rules.definition.unit,
        accuracy=judging.accuracy(d for each in progress.findings.values() for d in each.decisions),
        waiting=progress.waiting,
        missing=sorted((*progress.missing, *progress.failed)),
        items=[
            ReviewedRound(
                round=number,
                accuracy=judging.accuracy(findings.decisions),
                decisions=[_decision(each, voice) for each in findings.decisions],
            )
            for number, findings in rounds
        ],
        next=after,
    )


def _decision(decision: judging.Decision, voice: Voice) -> Decision:
    return Decision(
        at="pass" if decision.at == judging.THE_PASS else decision.at,
        played=format_cards(decision.played),
        better=format_cards(decision.better),
        verdict=decision.verdict,
        cost=decision.cost,
        reason=say(decision.drawback, voice) if decision.cost and decision.drawback else None,
    )


def _reviewable(request: HttpRequest, token: str) -> Game:
    """Return a game whose finished rounds the caller may see, or refuse with the cause."""
    game, user_id = Game.objects.filter(token=token).first(), caller(request).pk
    if game is None:
        raise ApiError(404, "no_such_game", "There is no such game.")
    if access.may_review(game, user_id):
        return game
    if access.is_club_outsider(game, user_id):
        raise ApiError(403, "members_only", "This game is for its club's members.")
    raise ApiError(403, "sealed", "This game's cards are hidden while others may play its deals.")
