"""Milestones on a profile, and on a game's last sheet."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.models import Milestone
from games.services.results.milestones import past_games, showing
from games.words.milestones import MILESTONES, Wording


class ProfileMilestones(NamedTuple):
    earned: list[Milestone]
    others: list[Wording]
    is_incomplete: bool  # past games are still being worked out


def for_profile(player_id: int) -> ProfileMilestones:
    is_incomplete, earned = past_games.are_waiting(player_id), showing.of_player(player_id)
    keys = {each.key for each in earned}
    others = [wording for key, wording in MILESTONES.items() if key not in keys]
    return ProfileMilestones(earned, others, is_incomplete)


@require_POST
def on_sheet(request: HttpRequest, token: str) -> HttpResponse:
    """Render the line that names the requester's new milestones of this game, the first time."""
    new = showing.take_new(token=token, player_id=request.user.pk or 0)
    return render(request, "milestones/_sheet.html", {"new": new})
