"""Models for players' ratings from matchmade games of Black Lady ("Play online")."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.rating_base import BaseRating, BaseRatingChange
from games.models.tables.seat import Participant

FIRST_RATING = 1500.0
FIRST_UNCERTAINTY = 250.0
PROVISIONAL_GAMES = 10


class RatingQuerySet(models.QuerySet["Rating"]):
    def listed(self) -> Self:
        return self.filter(player__is_active=True).select_related("player").order_by("-mu", "pk")

    def established(self) -> Self:
        return self.filter(provisional=False)

    def provisional(self) -> Self:
        return self.filter(provisional=True)


class Rating(BaseRating):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="rating"
    )
    mu = models.FloatField("rating", default=FIRST_RATING)
    sigma = models.FloatField("uncertainty", default=FIRST_UNCERTAINTY)
    games = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True)

    objects = RatingQuerySet.as_manager()

    class Meta:
        indexes = (
            models.Index(
                fields=["-mu", "player"], condition=Q(provisional=False), name="rating_established"
            ),
            models.Index(
                fields=["-mu", "player"], condition=Q(provisional=True), name="rating_provisional"
            ),
        )
        constraints = (models.CheckConstraint(condition=Q(sigma__gt=0), name="rating_uncertain"),)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.points}"


class RatingChange(BaseRatingChange):
    """The change that one game made to a rating. It is unique, so no game is rated twice."""

    participant = models.OneToOneField(Participant, models.CASCADE, related_name="rating_change")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)

    class Meta:
        indexes = (models.Index(fields=["rating", "-id"], name="rating_trend"),)
