"""What a game's end means beyond its table. It is written in the commit that ends the game."""

from games.models import DailyAttempt, Status
from games.services.core.table import Draft

from .club_seasons import record_club_game
from .ratings import rate_game
from .solo_ratings import rate_solo_game
from .statistics import record_performances


def record_results(draft: Draft) -> None:
    record_performances(draft)
    rate_game(draft)
    rate_solo_game(draft)
    record_club_game(draft)
    if draft.game.policy.contest and draft.game.status == Status.FINISHED:
        # After its day anyone may read the deals, so a late finish takes no place.
        in_time = DailyAttempt.objects.filter(game_id=draft.game.pk, deal_id=draft.now.date())
        in_time.update(total=draft.people[0].total)
