"""Awards a finished game's milestones, and keeps each with the earliest game that earned it."""

from collections.abc import Sequence
from typing import NamedTuple

from accounts.models import User
from games.models import EndReason, Game, Milestone, Participant, Performance
from games.services.core.reading import Replayed
from games.services.results.statistics import rounds_seated

from . import conditions
from .own_play import own_play


class Earned(NamedTuple):
    """The milestones that one person met in one game."""

    rounds: dict[str, int | None]  # by key; None for a milestone of the whole game
    played_through: bool


NOTHING = Earned({}, played_through=False)


def record_milestones(game: Game, rounds: Sequence[Replayed]) -> None:
    """Award the milestones of a game that counts, in the commit that ends it."""
    earned = earned_in(game, rounds)
    performances = Performance.objects.filter(game_id=game.pk).select_related("player")
    for performance in performances.order_by("player_id"):
        award(performance, earned[performance.player_id], is_new=True)


def earned_in(game: Game, rounds: Sequence[Replayed]) -> dict[int, Earned]:
    """Return what each participant met in a game that counts, by player id."""
    people = list(Participant.objects.filter(game_id=game.pk).select_related("player"))
    return {person.player_id: _earned_by(person, people, game, rounds) for person in people}


def _earned_by(
    person: Participant, people: Sequence[Participant], game: Game, rounds: Sequence[Replayed]
) -> Earned:
    if person.place is None or not rounds or person.player.is_bot:
        return NOTHING
    own = own_play(person, people, rounds)
    found: dict[str, int | None] = {}
    for played in rounds_seated(person, rounds):
        if played.row.number in own.rounds and played.result and (board := played.round.board):
            for key in conditions.of_round(played.standing, board, played.result, person.seat):
                found.setdefault(key, played.row.number)
    if not (own.game and person.ending == EndReason.FINISHED):
        return Earned(found, played_through=False)
    opponents = [each for each in people if each.seat not in game.rules.side_of(person.seat)]
    has_bots = any(each.player.is_bot for each in people)
    keys = conditions.of_game(
        [played.result.after for played in rounds if played.result],
        person.seat,
        won=person.place == 1,
        level=None if opponents or has_bots else game.level,
        met_person=any(
            each.ending == EndReason.FINISHED and not each.player.is_bot for each in opponents
        ),
    )
    return Earned(found | dict.fromkeys(keys), played_through=True)


def award(performance: Performance, earned: Earned, *, is_new: bool = False) -> None:
    """Store what a player met in one game, and mark that game as worked out for them."""
    Performance.objects.filter(pk=performance.pk).update(played_through=earned.played_through)
    player = performance.player
    if player.is_deleted:
        return
    found = [
        Milestone(player=player, key=key, performance=performance, round_number=number)
        for key, number in earned.rounds.items()
    ]
    if earned.played_through:
        found += _by_count(player)
    for each in found:
        each.is_new = is_new and each.performance_id == performance.pk
    _keep_earliest(player, found)


def _by_count(player: User) -> list[Milestone]:
    counts = conditions.GAME_COUNTS
    games = Performance.objects.filter(player=player, played_through=True).order_by("pk")
    first = list(games.values_list("pk", flat=True)[: max(counts.values())])
    return [
        Milestone(player=player, key=key, performance_id=first[count - 1])
        for key, count in counts.items()
        if len(first) >= count
    ]


def _keep_earliest(player: User, found: Sequence[Milestone]) -> None:
    """Save these milestones, unless the player has them from the same game or an earlier one."""
    if not found:
        return
    # Performances are created as games end, so their ids give the order.
    held = dict(player.milestones.values_list("key", "performance_id"))
    missing = [each for each in found if each.key not in held]
    Milestone.objects.bulk_create(missing, ignore_conflicts=True)
    for each in found:
        # A missing one may just have been inserted by another transaction, for a later game.
        if each.key not in held or each.performance_id < held[each.key]:
            player.milestones.filter(key=each.key, performance__gt=each.performance_id).update(
                performance=each.performance_id, round_number=each.round_number, is_new=each.is_new
            )


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Give an account its guest's milestones. Call it after the statistics have moved."""
    theirs = guest.milestones.exclude(key__in=conditions.GAME_COUNTS)
    # A game at which both sat keeps only the account's play. Another game may earn those again.
    if theirs.filter(performance__player=guest).exists():
        Performance.objects.filter(player=user).update(played_through=None)
    moved = list(theirs.filter(performance__player=user))
    for each in moved:
        each.pk, each.player = None, user
    _keep_earliest(user, [*moved, *_by_count(user)])
