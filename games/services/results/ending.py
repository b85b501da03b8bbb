"""The two ways in which a game ends."""

from games.models import Cause, EndReason, Participant, Status
from games.services.core.relations import remove_from_waitlist
from games.services.core.table import Draft

from .placing import place_everyone
from .recording import record_results
from .reviews import review_game


def finish_game(draft: Draft) -> None:
    place_everyone(draft)
    draft.game.status, draft.game.ended_at = Status.FINISHED, draft.now
    record_results(draft)
    review_game(draft)
    draft.tell("over", winners=tuple(seat.index for seat in draft.seats if seat.place == 1))


def abandon_game(draft: Draft, cause: Cause) -> None:
    """End it without a result."""
    draft.require_open()
    remove_from_waitlist(draft)
    Participant.objects.filter(game_id=draft.game.pk, ended_at=None).update(
        ended_at=draft.now, ending=EndReason.NO_RESULT
    )
    game = draft.game
    game.status, game.cause, game.ended_at, game.stuck = Status.ABANDONED, cause, draft.now, False
    record_results(draft)
    draft.tell("over", winners=())
