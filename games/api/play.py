"""The routes by which a bot plays."""

from typing import Annotated, Any

from django.http import HttpRequest
from django.utils import timezone
from ninja import Field, Query, Router, Schema, Status

from accounts import bot_presence
from games import bots, rules
from games.api.auth import caller, player, poller, waiter
from games.api.errors import ApiError, errors
from games.bots.engine.protocol import request_for
from games.live.push.waiting_bots import long_poll_of, waiting_bots
from games.models import Game
from games.models import Status as GameStatus
from games.rules.errors import quoted
from games.services.bot_accounts import playing, turns
from games.services.core import access
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.core.table import Table
from games.services.modes.solo import DEFAULT_LEVEL
from games.services.play.opening import NEW_SEATS
from games.services.play.seating import leave_table

LONGEST_WAIT = 50  # seconds: nginx and most load balancers give up after 60
MOST_WAITING = 20  # requests of one bot, in one server process
RETRY_SECONDS = 5

router = Router(tags=["Play"])


class NewGame(Schema, extra="forbid"):  # A misplaced key would start the wrong game.
    rules: dict[str, Any] | None = Field(
        default=None, description="The `rules` of a record. A key that is left out has its default."
    )
    level: str | None = Field(
        default=None,
        description=f"One of {', '.join(bots.LEVELS)}. The default is {DEFAULT_LEVEL}.",
    )


class GameState(Schema):
    id: str
    url: str = Field(description="The table's page.")
    status: GameStatus
    finished: bool = Field(description="True once it has ended, with or without a result.")
    round: int
    rules: dict[str, Any]
    players: list[str]
    seat: int | None = Field(description="Your own seat, if you have one.")
    totals: list[int] = Field(description="Each seat's points or chips after the last round.")
    winners: list[int] = Field(description="The seats that came first.")


class Turn(Schema):
    game: str
    turn: str = Field(description="Send it back with your move.")
    seconds: float = Field(description="The time left until a computer moves for you.")
    request: dict[str, Any] = Field(description="A request of the engine protocol.")


class Turns(Schema):
    turns: list[Turn]


class Answer(Schema):
    turn: str
    cards: str | list[str] = Field(
        description="One card to play, or three to pass.", examples=["8D", "QS AH 10H"]
    )


@router.post(
    "games",
    auth=player,
    response={201: GameState, **errors(400, 422)},
    summary="Start a game against computers",
)
def start_game(request: HttpRequest, body: NewGame = NewGame()) -> Status[GameState]:  # noqa: B008
    level = (body.level or DEFAULT_LEVEL).strip().lower()
    if level not in bots.LEVELS:
        why = f"level must be one of {', '.join(bots.LEVELS)}, not {quoted(body.level)}"
        raise ApiError(422, "no_such_level", why)
    bot, game_rules = caller(request), rules.Rules.from_dict(body.rules or {})
    try:
        game = playing.start_bot_game(bot=bot, game_rules=game_rules, level=level)
    except RefusedError as limit:
        is_hourly = limit.message.code == "too_many_new_games"
        wait = NEW_SEATS.seconds_left(bot.pk) if is_hourly else RETRY_SECONDS
        raise ApiError(429, limit.message.code, str(limit), {"Retry-After": str(wait)}) from None
    return Status(201, _state(request, read_table(game.token)))


@router.get("turns", auth=waiter, response={200: Turns, **errors(422)}, summary="Moves you owe")
def owed_turns(
    request: HttpRequest, wait: Annotated[float, Query(ge=0, allow_inf_nan=False)] = 0
) -> Turns:
    """A turn is listed until it is answered. With none, it waits `wait` seconds, 50 at most.

    Asking also takes back any seat that a computer took over.
    """
    bot, poll = caller(request), long_poll_of(request)
    poll.bot_id, poll.owner_id = bot.pk, bot.owner_id or 0
    bot_presence.seen(bot.pk)
    owed = turns.collect_turns(bot_id=bot.pk)
    if any(each.with_people for each in owed):
        waiting_bots.mark_urgent(bot.pk)
    if wait and not owed:
        if not poll.resumed and waiting_bots.count(bot.pk) >= MOST_WAITING:
            why = f"A bot can have {MOST_WAITING} requests waiting. One lists all its turns."
            raise ApiError(429, "too_many_waiting", why, {"Retry-After": str(RETRY_SECONDS)})
        poll.seconds = min(wait, LONGEST_WAIT)
    return Turns(turns=[_turn(each) for each in owed])


@router.post(
    "games/{game}/moves",
    auth=player,
    response={200: GameState, **errors(400, 404, 409, 422)},
    summary="Pass or play",
)
def move(request: HttpRequest, game: str, body: Answer) -> GameState:
    """409 means that the turn has passed. After 422 the turn stays open until its time is up."""
    bot = caller(request)
    _own_table(request, game)
    bot_presence.seen(bot.pk)
    playing.answer_turn(token=game, bot_id=bot.pk, turn=body.turn, cards=body.cards)
    return _state(request, read_table(game))


@router.post(
    "games/{game}/leave",
    auth=player,
    response={200: GameState, **errors(404, 422)},
    summary="Give up your seat",
)
def leave(request: HttpRequest, game: str) -> GameState:
    """A computer plays on for you. A game with nobody else in it ends without a result."""
    _own_table(request, game)
    leave_table(token=game, player_id=caller(request).pk)
    return _state(request, read_table(game))


@router.get(
    "games/{game}", auth=poller, response={200: GameState, **errors(404)}, summary="A game's score"
)
def game_state(request: HttpRequest, game: str) -> GameState:
    table, user_id = _table(game), caller(request).pk
    if not (table.seat_of(user_id) or access.may_watch(table.game, user_id)):
        raise _no_such_game()
    return _state(request, table)


def _no_such_game() -> ApiError:
    return ApiError(404, "no_such_game", "There is no such game.")


def _table(token: str) -> Table:
    if not (token.isascii() and token.isalnum()):
        raise _no_such_game()
    try:
        return read_table(token)
    except Game.DoesNotExist:
        raise _no_such_game() from None


def _own_table(request: HttpRequest, token: str) -> None:
    if _table(token).seat_of(caller(request).pk) is None:
        raise ApiError(404, "no_such_game", "You have no seat in such a game.")


def _state(request: HttpRequest, table: Table) -> GameState:
    game, seat = table.game, table.seat_of(caller(request).pk)
    return GameState(
        id=game.token,
        url=request.build_absolute_uri(game.get_absolute_url()),
        status=GameStatus(game.status),
        finished=not game.is_open,
        round=game.round_number,
        rules=game.rules.to_dict(),
        players=[str(each.name) for each in table.seats],
        seat=seat.index if seat else None,
        totals=[each.total for each in table.seats],
        winners=[each.index for each in table.seats if each.place == 1],
    )


def _turn(owed: turns.OwedTurn) -> Turn:
    seconds = round(max((owed.due_at - timezone.now()).total_seconds(), 0), 2)
    return Turn(game=owed.token, turn=owed.turn, seconds=seconds, request=request_for(owed.view))
