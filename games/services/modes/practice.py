"""Practice games, in which a player replays a position from a past game against computers."""

from django.db import transaction

from accounts.limits import RateLimit
from accounts.models import User
from accounts.preferences import preferences_of
from games import rules
from games.bots.review.judging import THE_PASS, position
from games.models import Game, Kind, Status
from games.rules.messages.message import Message
from games.services.archive.copying import copy_into
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core import access
from games.services.core.access import duplicate_seals
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.play.opening import check_game_limits, create_table
from games.services.play.seating import occupy

LATEST_ROUND = 200  # every round before it is copied, in one commit
COPIES_BY_PLAYER = RateLimit("practice-rounds-by-player", count=2_000, seconds=86_400)
COPIES_BY_NETWORK = RateLimit("practice-rounds-by-network", count=10_000, seconds=86_400)


def start_practice(
    *, player: User, source: Game, number: int, seat: int, at: int, network: str = ""
) -> Game:
    """Start a practice game from position `at` of round `number` of `source`.

    Later rounds are shuffled afresh.
    """
    if not access.may_review(source, player.pk):
        raise RefusedError("daily_closed")
    _check_allowance(player, network)  # before the replay, which is costly too
    rounds = _rounds_until(FinishedRounds(source), number, seat, at)
    with transaction.atomic():
        check_game_limits(player)
        _check_allowance(player, network)  # again under the player's lock, for concurrent requests
        COPIES_BY_PLAYER.allow(player.pk, cost=len(rounds))
        if network:
            COPIES_BY_NETWORK.allow(network, cost=len(rounds))
        game = create_table(
            Kind.PRACTICE,
            source.rules,
            bottom=seat,
            host=player,
            level=source.level,
            pace=preferences_of(player)["pace"],
            practised_day=duplicate_seals.daily_deal_date(source),
            deals_from_id=source.deals_from_id or source.pk,
        )
        with edit_table(game.token) as draft:
            copy_into(draft, rounds)
            draft.game.status, draft.game.started_at = Status.PLAYING, draft.now
            occupy(draft, draft.seats[seat], player)
    return draft.game


def _check_allowance(player: User, network: str) -> None:
    if COPIES_BY_PLAYER.exceeded(player.pk):
        raise RefusedError("too_much_practice", most=COPIES_BY_PLAYER.count)
    if network and COPIES_BY_NETWORK.exceeded(network):
        raise RefusedError("too_much_practice_from_network", most=COPIES_BY_NETWORK.count)


def refusal(finished: FinishedRounds, number: int, seat: int) -> Message | None:
    """The reason why this round cannot be practised from this seat, or None if it can."""
    if finished.game.is_open:
        return Message("practice_too_early")
    if not 1 <= number <= len(finished):
        return Message("no_finished_round", round=number)
    if number > LATEST_ROUND:
        return Message("practice_too_far", count=LATEST_ROUND)
    if not finished.standings[number - 1].still_in[seat]:
        return Message("practice_seat_out")
    return None


def _rounds_until(finished: FinishedRounds, number: int, seat: int, at: int) -> list[rules.Round]:
    if why := refusal(finished, number, seat):
        raise RefusedError(why)
    *earlier, last = (finished.round(each).round for each in range(1, number + 1))
    assert last.board is not None
    if not THE_PASS <= at < last.board.cards_played:
        raise RefusedError("practice_round_over")
    return [*earlier, position(last, at)]
