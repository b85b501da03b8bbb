"""Works out the milestones of games that ended before the site had milestones, oldest first."""

import logging

from django.db import transaction

from games.models import Performance
from games.rules import HeartsError
from games.services.core.reading import replay_rounds

from .awarding import NOTHING, Earned, award, earned_in

logger = logging.getLogger(__name__)


def next_game() -> dict[int, Earned]:
    """Work out the oldest game that is waiting, if any. Return the result by performance id."""
    waiting = Performance.objects.filter(played_through=None)
    if (oldest := waiting.select_related("game").order_by("pk").first()) is None:
        return {}
    game = oldest.game
    try:
        earned = earned_in(game, replay_rounds(game))
    except (HeartsError, LookupError, ValueError):
        logger.warning("Game %s is damaged, and earns no milestone", game.token)
        earned = {}
    return {each.pk: earned.get(each.player_id, NOTHING) for each in waiting.filter(game=game)}


@transaction.atomic
def store(*, earned: dict[int, Earned]) -> None:
    """Award what `next_game` found, unless another process has done so since."""
    waiting = Performance.objects.filter(pk__in=earned, played_through=None)
    # The player is locked too, so that an account that is being deleted gains nothing.
    locked = waiting.select_related("player").select_for_update(no_key=True)
    for performance in locked.order_by("player_id"):
        award(performance, earned[performance.pk])


def are_waiting(player_id: int) -> bool:
    return Performance.objects.filter(player=player_id, played_through=None).exists()
