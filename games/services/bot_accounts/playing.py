"""A bot's games against computers, and its answers in any game."""

from collections.abc import Iterator
from random import Random

from django.db import transaction

from accounts.models import User
from games import bots, rules
from games.bots import ladder
from games.models import BotIncident, Game, MoveKind, Participant, Status, apply_move
from games.models.ladder.deals import seed_of
from games.rules.errors import quoted
from games.rules.messages.message import Message
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import read_table
from games.services.core.table import Table
from games.services.modes.solo import start_solo_game
from games.services.play.bot_incidents import record_incident
from games.services.play.moves import submit_move
from games.services.play.scheduling import Choice, perform_quick_steps

MOST_OPEN_GAMES = 20  # fewer than a player's limit, which leaves it seats for people's tables

_rng = Random()


def start_bot_game(*, bot: User, game_rules: rules.Rules, level: str) -> Game:
    """Start a bot's game against computers, and make their first moves if those are quick."""
    game = _create(bot, game_rules, level)
    table = read_table(game.token)
    perform_quick_steps(token=game.token, chosen=list(_replies(table, table.round)))
    return game


@transaction.atomic
def _create(bot: User, game_rules: rules.Rules, level: str) -> Game:
    User.objects.select_for_update(no_key=True).filter(pk=bot.pk).exists()  # one count at a time
    if Participant.objects.filter(player=bot, ending="").count() >= MOST_OPEN_GAMES:
        raise RefusedError("too_many_bot_games", most=MOST_OPEN_GAMES)
    return start_solo_game(player=bot, game_rules=game_rules, level=level, coach_on=False)


def answer_turn(*, token: str, bot_id: int, turn: str, cards: object) -> None:
    """Make a bot's pass or play its card. An illegal answer is logged, and the turn stays open."""
    table = read_table(token)
    seat = table.own_seat(bot_id)
    is_asked = seat.index in table.to_act and table.phase != rules.Phase.MOON
    if turn != table.turn or not is_asked:
        raise LateError
    try:
        kind, value = MoveKind(table.phase), _as_value(table, cards)
        is_own_game = table.game.host_id == bot_id or table.game.policy.ladder
        after = table.round and apply_move(table.round, seat.index, kind, value)
        chosen = list(_replies(table, after)) if is_own_game else []
        with transaction.atomic():
            submit_move(token=token, player_id=bot_id, turn=turn, kind=kind, value=value)
            if not table.people:
                perform_quick_steps(token=token, chosen=chosen)
    except LateError:
        raise
    except (RefusedError, rules.HeartsError) as error:
        if read_table(token).game.status != Status.PLAYING:  # it was paused or ended meanwhile
            raise LateError from None
        refusal = Message("bot_illegal", given=quoted(cards), cause=error.message or str(error))
        illegal = BotIncident.Kind.ILLEGAL
        record_incident(bot_id=bot_id, game=table.game, kind=illegal, message=refusal)
        raise


def _replies(table: Table, round_: rules.Round | None) -> Iterator[Choice]:
    """Yield the moves that computers of a fast level make next, up to the bot's turn.

    They think before the game is locked, since on SQLite that lock holds up every table.
    """
    if round_ is None or table.game.level not in bots.FAST_LEVELS:
        return
    while round_.phase in (rules.Phase.PASS, rules.Phase.PLAY):
        seat = next((each for each in round_.to_act if not table.seats[each].player_id), None)
        if seat is None:
            return
        view = rules.SeatView.of(round_, table.standing, seat)
        if table.game.policy.ladder:
            cards = ladder.choose(table.game.level, view, seed_of(table.game))
        else:
            cards = bots.choose(table.game.level, view, _rng)
        yield Choice(view, cards)
        round_ = apply_move(round_, seat, round_.phase, rules.format_cards(cards))


def _as_value(table: Table, cards: object) -> str:
    read = rules.parse_cards(cards)
    if table.phase == rules.Phase.PLAY and len(read) != 1:
        raise RefusedError("play_one_card")
    return rules.format_cards(read)
