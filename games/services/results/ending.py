"""Ending a game, with or without a result."""

from games.models import Cause, DailyAttempt, EndReason, Participant, Status
from games.services.core.reading import replay_rounds
from games.services.core.relations import remove_from_waitlist
from games.services.core.table import Draft

from .challenge_answers import notify_challenger
from .club_seasons import record_club_game
from .milestones.awarding import record_milestones
from .placing import place_everyone
from .ratings import rate_game
from .reviews import review_game
from .solo_ratings import rate_solo_game
from .statistics import record_performances


def finish_game(draft: Draft) -> None:
    place_everyone(draft)
    draft.game.status, draft.game.ended_at = Status.FINISHED, draft.now
    record_results(draft)
    review_game(draft)
    notify_challenger(draft.game)
    draft.tell("over", winners=tuple(seat.index for seat in draft.seats if seat.place == 1))


def abandon_game(draft: Draft, cause: Cause) -> None:
    """End the game without a result."""
    draft.require_open()
    remove_from_waitlist(draft)
    Participant.objects.filter(game_id=draft.game.pk, ended_at=None).update(
        ended_at=draft.now, ending=EndReason.NO_RESULT
    )
    game = draft.game
    game.status, game.cause, game.ended_at, game.stuck = Status.ABANDONED, cause, draft.now, False
    record_results(draft)
    draft.tell("over", winners=())


def record_results(draft: Draft) -> None:
    if draft.game.is_counted:
        rounds = replay_rounds(draft.game)
        record_performances(draft.game, rounds)
        record_milestones(draft.game, rounds)
    rate_game(draft)
    rate_solo_game(draft)
    record_club_game(draft)
    # After its day anyone may read a daily deal, so a late finish takes no place.
    if draft.day and draft.now < draft.day.ends_at and draft.game.status == Status.FINISHED:
        DailyAttempt.objects.filter(game_id=draft.game.pk).update(total=draft.people[0].total)
