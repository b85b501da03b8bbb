"""Adding a finished game to its players' statistics."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import F, Sum

from accounts.models import User
from games.models import (
    COUNTS,
    PLACE_COUNTS,
    EndReason,
    Game,
    Opposition,
    Participant,
    Performance,
    Tally,
)
from games.services.core.reading import Replayed


def record_performances(game: Game, rounds: Sequence[Replayed]) -> None:
    """Add a game that counts to each person's statistics, in the commit that ends it."""
    players = Participant.objects.filter(game_id=game.pk).select_related("player")
    people = [each for each in players.order_by("player_id") if not each.player.is_bot]
    opposition = Opposition.DAILY if game.policy.contest else game.level
    if len({each.seat for each in people}) > 1:
        opposition = Opposition.PEOPLE
    elif players.filter(player__owner__isnull=False).exists():
        opposition = Opposition.BOTS
    for person in people:
        if person.place is None:
            continue
        counts = Counter({"games": 1, PLACE_COUNTS[person.place - 1]: 1})
        for played in rounds_seated(person, rounds):
            if played.result and (board := played.round.board):
                counts.update(played.result.figures(played.standing, board, person.seat))
        sort: dict[str, Any] = {
            "player_id": person.player_id,
            "variant": game.variant,
            "named_game": game.named_game,
            "opposition": opposition,
            "seats": game.rules.seats,
        }
        Performance.objects.create(game_id=game.pk, **sort, **counts)
        tally, _ = Tally.objects.get_or_create(**sort)
        Tally.objects.filter(pk=tally.pk).update(**{n: F(n) + counts[n] for n in counts})


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """Move a guest's statistics to their account. A game at which both sat counts once."""
    theirs = Performance.objects.filter(player=guest)
    if not theirs.exclude(game__performances__player=user).update(player=user):
        return
    keys = ("variant", "named_game", "opposition", "seats")
    sorts = Performance.objects.filter(player=user).values_list(*keys)
    for row in sorts.annotate(*(Sum(name) for name in COUNTS)):
        figures = dict(zip((*keys, *COUNTS), row, strict=True))
        sort = {key: figures.pop(key) for key in keys}
        Tally.objects.update_or_create(player=user, **sort, defaults=figures)


def rounds_seated(person: Participant, rounds: Iterable[Replayed]) -> list[Replayed]:
    """Return the rounds that were scored while this person held their seat.

    Return none if a computer made most of their moves.
    """
    if person.ending == EndReason.ABSENT:
        return []
    return [played for played in rounds if person.sat_for(played.row)]
