"""Abstract bases of the online, solo and puzzle ratings."""

from django.db import models


class BaseRating(models.Model):
    """Abstract base of the rating models. Each stores its estimate of skill in the field `mu`."""

    mu: "models.FloatField[float, float]"

    class Meta:
        abstract = True

    @property
    def points(self) -> int:
        return round(self.mu)


class BaseRatingChange(models.Model):
    """A rating in whole points, before and after one game."""

    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"

    @property
    def gain(self) -> int:
        return self.after - self.before
