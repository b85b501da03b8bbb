"""Updates ratings after a matchmade game of Black Lady, for those signed in when it started."""

from collections.abc import Sequence
from math import inf

from openskill.models import BradleyTerryFull

from games.models import (
    PROVISIONAL_GAMES,
    Cause,
    EndReason,
    Game,
    Participant,
    Rating,
    RatingChange,
    Seat,
)
from games.rules.places import rank_seats
from games.services.core.table import Draft
from games.services.results.anchors import Skill

# Each pair of players counts by itself, so beating someone who left can only add to a rating.
# `beta` is wide because the cards decide much of a single game. The default `gamma` would
# leave a rating swinging widely for a hundred games.
_MODEL = BradleyTerryFull(beta=300, tau=5, gamma=lambda *_: 1.0)


def can_be_rated(game: Game) -> bool:
    return game.policy.rated and game.rules.definition.can_be_rated


def seats_to_rate(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """The seats that would be rated if the game started now."""
    signed_in = [seat for seat in seats if seat.player and not seat.player.is_guest]
    return signed_in if can_be_rated(game) and len(signed_in) >= 2 else []


def decide_rated(draft: Draft) -> None:
    if seats := seats_to_rate(draft.game, draft.seats):
        draft.game.rated, draft.game.hints_allowed = True, False
        indexes = [seat.index for seat in seats]
        Participant.objects.filter(game_id=draft.game.pk, seat__in=indexes).update(rated=True)


def rate_game(draft: Draft) -> None:
    """Update the ratings of a rated online game's players, in the commit that ends it."""
    if not (draft.game.rated and draft.game.policy.rated) or draft.game.cause == Cause.ADMIN:
        return
    rated = Participant.objects.filter(game_id=draft.game.pk, rated=True)
    # One order of locks, as two games with the same people may end at once.
    people = list(rated.exclude(ending=EndReason.REMOVED).order_by("player_id"))
    if len(people) < 2:
        return
    locked = Rating.objects.select_for_update()
    ratings = [locked.get_or_create(player_id=each.player_id)[0] for each in people]
    skills = new_skills(
        [Skill(rating.mu, rating.sigma) for rating in ratings],
        places=rank_seats([_order(each) for each in people]),
        stayed=[each.ending == EndReason.FINISHED for each in people],
    )
    for person, rating, skill in zip(people, ratings, skills, strict=True):
        before = rating.points
        rating.mu, rating.sigma = skill
        rating.games += 1
        rating.provisional = rating.games < PROVISIONAL_GAMES
        rating.save()
        RatingChange.objects.create(
            participant=person, rating=rating, before=before, after=rating.points
        )


def new_skills(
    skills: Sequence[Skill], *, places: Sequence[int], stayed: Sequence[bool]
) -> list[Skill]:
    """Return the players' ratings after a game.

    If anyone left early, the leavers cannot gain rating and those who stayed cannot lose any.
    """
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    updated = []
    for old, (new,), did_stay in zip(skills, teams, stayed, strict=True):
        bound = max if did_stay else min
        updated.append(Skill(new.mu if all(stayed) else bound(old.mu, new.mu), new.sigma))
    return updated


def _order(person: Participant) -> tuple[float, ...]:
    """Return a sort key for rating: finishers by place, then leavers, the earliest leaver last."""
    if person.ending == EndReason.FINISHED and person.place:
        return (person.place,)
    assert person.ended_at is not None
    return (inf, -person.ended_at.timestamp())
