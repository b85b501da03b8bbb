"""Erasure of a deleted account's data from games. Other players' games stay whole."""

from django.db.models import F, Q

from accounts.models import User
from games.models import Block, ChatMessage, EndReason, Game, Participant, Seat, WaitlistEntry
from games.models.policy import kinds_that_are
from games.models.puzzles import MistakeAttempt, PuzzleAttempt, PuzzleRun, PuzzleSkill
from games.models.results.solo_rating import SoloRating
from games.models.server.idempotency import IdempotencyKey
from games.models.tables.chat import Mute
from games.models.tables.private_seat import PrivateSeat
from games.services.core.editing import edit_table
from games.services.core.refreshing import refresh
from games.services.core.relations import remove_from_waitlist
from games.services.play.seating import vacate


def erase_player(user: User, **_: object) -> None:
    """Delete an anonymised user's personal data, and remove them from their open games."""
    # Someone may have spoken in a room and left it before the deal.
    spoke_in = set(ChatMessage.objects.filter(author=user).values_list("game", flat=True))
    ChatMessage.objects.filter(author=user).delete()
    IdempotencyKey.objects.filter(player=user).delete()
    user.incidents.all().delete()
    user.lesson_progress.all().delete()
    user.milestones.all().delete()
    user.pads.all().delete()
    user.saved_rules.all().delete()
    user.uploads.all().delete()
    Block.objects.filter(Q(player=user) | Q(blocked=user)).delete()
    Mute.objects.filter(Q(player=user) | Q(muted=user)).delete()
    met = Game.objects.filter(
        Q(pk__in=Participant.objects.filter(player=user).values("game"))
        | Q(pk__in=Seat.objects.filter(player=user).values("game"))
        | Q(pk__in=WaitlistEntry.objects.filter(player=user).values("game"))
        | Q(pk__in=spoke_in)
    )
    for token in met.open().order_by("token").values_list("token", flat=True):
        with edit_table(token) as draft:
            remove_from_waitlist(draft, user.pk)
            if (seat := draft.seat_of(user.pk)) and draft.game.is_open:
                seat.player = user
                draft.note("person_erased")
                vacate(draft, seat, EndReason.LEFT)
            for each in draft.seats:
                each.hint = {}  # its reason may name the player
            refresh(draft)
    for personal in (PrivateSeat, SoloRating, PuzzleSkill, PuzzleRun, PuzzleAttempt):
        personal.objects.filter(player=user).delete()
    MistakeAttempt.objects.filter(review__participant__player=user).delete()
    # An upload's names are the player's own text, and a practice game may have copied them.
    user.hosted_games.filter(kind__in=kinds_that_are("copied")).delete()
    ended = met.filter(ended_at__isnull=False)
    Seat.objects.filter(game__in=ended).exclude(hint={}).update(hint={})
    ended.update(version=F("version") + 1)  # tables in memory hold the old name and the chat
