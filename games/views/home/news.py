"""The content of a returning player's home page, read with a fixed number of queries."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext, pgettext

from accounts.models import User
from games.models import DailyAttempt, Rating, SoloRating, today
from games.models.puzzles import PuzzleSkill
from games.models.rating_base import BaseRating
from games.services import friends
from games.services.clubs.answers import next_night
from games.services.duplicate.daily_week import streak
from games.services.puzzles.daily import puzzle_of_the_day
from games.views.clubs.joining import clubs_of

from .open_games import rooms_to_start, turns_of, unfinished_of


class RatingLink(NamedTuple):
    label: str
    rating: BaseRating | None
    url: str


def news_for(player: User) -> dict[str, Any]:
    turns, day = turns_of(player), today()
    unfinished = unfinished_of(player, excluding=[turn.game.pk for turn in turns])
    rooms = rooms_to_start(player, unfinished)
    attempt = DailyAttempt.objects.filter(player=player, deal=day.date).select_related("game")
    return {
        "turns": turns,
        "rooms": rooms,
        "invitations": friends.invitations_for(player),
        "requests": friends.requests_for(player),
        "resumed": next((each.game for each in unfinished if not each.game.by_turns), None),
        "friends_here": friends.friends_here(player),
        "clubs": clubs_of(player),
        "turnout": next_night(player),
        "day_ends_at": day.ends_at,
        "attempt": attempt.first(),
        "streak": streak(player.pk, day),
        "puzzle": puzzle_of_the_day(day.date, player.pk),
        "ratings": _ratings(player),
        "unfinished": [each for each in unfinished if each not in rooms],
    }


def _ratings(player: User) -> list[RatingLink]:
    """Return the player's three ratings, each with a link to its chart or to where it is earned."""
    online = Rating.objects.filter(player=player).first()
    solo = SoloRating.objects.filter(player=player).first()
    skill = PuzzleSkill.objects.filter(player=player, answered__gt=0).first()
    charts, rated_game = reverse("statistics"), reverse("new_game") + "?rated"
    return [
        RatingLink(
            pgettext("a rating", "Online"), online, charts if online else reverse("leaderboard")
        ),
        RatingLink(pgettext("a rating", "Computers"), solo, charts if solo else rated_game),
        RatingLink(gettext("Puzzles"), skill, reverse("puzzles")),
    ]
