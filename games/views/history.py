from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Participant

GAMES_ON_A_PAGE = 20


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    played = (
        Participant.objects.filter(player_id=request.user.pk or 0)
        .select_related("game")
        .prefetch_related("game__seats__player", "game__rounds")
        .order_by("-joined_at")
    )
    page = Paginator(played, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "history/page.html", {"page_obj": page})
