"""Models for players' ratings from games against computers, whose own ratings are fixed."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.rating_base import BaseRating, BaseRatingChange
from games.models.tables.seat import Participant

from .rating import FIRST_RATING, FIRST_UNCERTAINTY, PROVISIONAL_GAMES


class SoloRating(BaseRating):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="solo_rating"
    )
    mu = models.FloatField(_("rating"), default=FIRST_RATING)
    sigma = models.FloatField(_("uncertainty"), default=FIRST_UNCERTAINTY)
    games = models.PositiveIntegerField(_("games"), default=0)

    class Meta:
        verbose_name = _("rating against computers")
        verbose_name_plural = _("ratings against computers")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.points}"

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class SoloRatingChange(BaseRatingChange):
    """The change that one game made to a solo rating. It is unique, so no game is rated twice."""

    participant = models.OneToOneField(
        Participant, models.CASCADE, related_name="solo_rating_change"
    )
    rating = models.ForeignKey(SoloRating, models.CASCADE, related_name="changes")

    class Meta:
        default_permissions = ()
