"""Reads a player's milestones for the profile, the last sheet and the download."""

from django.db import transaction
from django.db.models import QuerySet

from games.models import Milestone
from games.words.milestones import MILESTONES

from .past_games import are_waiting


def of_player(player_id: int) -> list[Milestone]:
    return _in_order(Milestone.objects.filter(player=player_id).select_related("performance__game"))


@transaction.atomic
def take_new(*, token: str, player_id: int) -> list[Milestone]:
    """Return the milestones that a player first earned in this game. A second call returns none."""
    new = Milestone.objects.filter(player=player_id, performance__game__token=token, is_new=True)
    taken = _in_order(new.select_for_update(of=["self"]))
    new.update(is_new=False)
    # A past game that is still to be worked out may have earned them first.
    return [] if are_waiting(player_id) else taken


def _in_order(milestones: QuerySet[Milestone]) -> list[Milestone]:
    by_key = {each.key: each for each in milestones}
    return [by_key[key] for key in MILESTONES if key in by_key]
