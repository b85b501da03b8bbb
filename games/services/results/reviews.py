"""Queueing of reviews, and the limits on the queue."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from games.models import Participant, Review, Round
from games.services.core.table import Draft

ROUNDS_AT_ONCE = 40
MOST_FOR_A_PERSON = 80
MOST_FOR_A_PERSON_AUTOMATIC = 40
LONGEST_QUEUE = 600
LONGEST_QUEUE_AUTOMATIC = 300  # the rest is kept for those who ask
# A person's rounds are spread out in the queue, so that people take turns.
SPACING = timedelta(seconds=10)
HEAD_START = timedelta(hours=1)  # of a round whose player is looking at its score sheet


def review_round(draft: Draft) -> None:
    """Queue an automatic review of the round, in the commit that scores it."""
    if not (settings.HEARTS_AUTO_REVIEW and draft.game.policy.reviewed):
        return
    for seat in draft.people:
        if draft.standing.still_in[seat.index] and _has_room_automatic(1, seat.player_id):
            rounds = [Round.objects.get(pk=draft.round_id)]
            # One head start at a time, or one person's many games would keep all others waiting.
            ahead = waiting_for(seat.player_id).filter(queued_for__lt=draft.now - HEAD_START / 2)
            since = draft.now if ahead.exists() else draft.now - HEAD_START
            enqueue(rounds, seat.index, since, seat.player_id)


def review_game(draft: Draft) -> None:
    """Queue automatic reviews of each person's unreviewed rounds, when the game finishes."""
    if not settings.HEARTS_AUTO_REVIEW or draft.game.policy.copied:
        return
    rounds = Round.objects.filter(game_id=draft.game.pk).defer("result")
    for person in Participant.objects.filter(game_id=draft.game.pk, player__owner=None):
        lacking = rounds.exclude(reviews__seat=person.seat)
        own = list(filter(person.sat_for, lacking))[:ROUNDS_AT_ONCE]
        if own and _has_room_automatic(len(own), person.player_id):
            enqueue(own, person.seat, draft.now, person.player_id)


def waiting_for(person: object) -> QuerySet[Review]:
    """The queued reviews requested by `person`: a player's id, or a visitor's network address."""
    return Review.objects.waiting().filter(requester=_digest(person))


def _digest(person: object) -> str:
    return salted_hmac(__name__, str(person), algorithm="sha256").hexdigest()[:16]


def _has_room_automatic(rounds: int, player_id: int | None) -> bool:
    is_within_share = waiting_for(player_id).count() + rounds <= MOST_FOR_A_PERSON_AUTOMATIC
    return is_within_share and has_room(rounds, LONGEST_QUEUE_AUTOMATIC)


def has_room(rounds: int, longest: int) -> bool:
    return Review.objects.waiting().count() + rounds <= longest


def enqueue(rounds: Sequence[Round], seat: int, since: datetime, person: object) -> None:
    """Queue reviews of one seat's play in these finished rounds, in order.

    Earlier findings stay until they are replaced.
    """
    own_ahead = waiting_for(person).count()
    Review.objects.bulk_create(
        (
            Review(
                round=row,
                seat=seat,
                participant=holder,
                requester=_digest(person),
                due_at=since,
                queued_for=since + (own_ahead + place) * SPACING,
            )
            for place, (row, holder) in enumerate(zip(rounds, holders(rounds, seat), strict=True))
        ),
        update_conflicts=True,
        unique_fields=["round", "seat"],
        update_fields=["participant", "requester", "due_at", "queued_for", "failures"],
    )


def holders(rounds: Sequence[Round], seat: int) -> list[Participant | None]:
    """For each of a game's rounds, the participant who held this seat when it was scored."""
    people = list(Participant.objects.filter(game_id=rounds[0].game_id, seat=seat))
    return [next((each for each in people if each.sat_for(row)), None) for row in rounds]
