"""Updates a player's rating after a game against computers. An unfinished one counts as last."""

from accounts.models import User
from games.models import Cause, Participant, Status
from games.models.results.solo_rating import SoloRating, SoloRatingChange
from games.rules.places import share_beaten
from games.services.core.table import Draft

from .anchors import Skill, skill_after


def rate_solo_game(draft: Draft) -> None:
    """Update the player's rating for a rated game against computers, in the commit that ends it."""
    game = draft.game
    person = Participant.objects.filter(game_id=game.pk).first() if game.is_rated_solo else None
    if person is None or game.cause == Cause.ADMIN:
        return
    rating, _ = SoloRating.objects.select_for_update().get_or_create(player_id=person.player_id)
    is_finished = game.status == Status.FINISHED
    places = draft.latest_standing.places
    share = share_beaten(places, person.seat, game.rules.sides) if is_finished else 0
    before, skill = rating.points, Skill(rating.mu, rating.sigma)
    rating.mu, rating.sigma = skill_after(skill, level=game.level, rules=game.rules, share=share)
    rating.games += 1
    rating.save()
    SoloRatingChange.objects.create(
        participant=person, rating=rating, before=before, after=rating.points
    )


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Move a guest's solo rating to their account, unless it has one already."""
    theirs = SoloRating.objects.filter(player=guest).values("mu", "sigma", "games").first()
    if theirs and SoloRating.objects.get_or_create(player=user, defaults=theirs)[1]:
        SoloRatingChange.objects.filter(rating_id=guest.pk).update(rating_id=user.pk)
