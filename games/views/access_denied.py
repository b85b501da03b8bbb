"""The 403 page for a game that is private to a club, or whose deals others may still play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import DailyAttempt, Game, day_of, today
from games.services.core import access
from games.services.core.access import duplicate_seals


def access_denied(request: HttpRequest, game: Game) -> HttpResponse:
    """Render the 403 page, which says why the game is closed and when it opens."""
    user_id, day = request.user.pk, duplicate_seals.daily_deal_date(game)
    if access.is_club_outsider(game, user_id):
        return render(request, "clubs/members_only.html", status=403)
    if not (game.policy.contest or day):
        context = {"game": game, "being_played": access.may_review(game, user_id)}
        return render(request, "duplicate/closed.html", context, status=403)
    own = DailyAttempt.objects.filter(player_id=user_id or 0, deal_id=day or today().date)
    context = {
        "game": game,
        "being_played": access.may_review(game, user_id),
        "opens_at": day_of(day).ends_at if day else None,
        "attempt": own.select_related("game").first(),
    }
    return render(request, "duplicate/daily/closed.html", context, status=403)
