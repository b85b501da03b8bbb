"""Club season models: each game's results, and the running totals behind the standings."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from .clubs import LONGEST_NAME, Club
from .game import Game

AVERAGE_GAMES = 3
"""Everyone's season begins with so many games at 50, so that one lucky game does not lead it."""


def season_score(shares: float, games: int) -> float:
    return 100 * (shares + AVERAGE_GAMES / 2) / (games + AVERAGE_GAMES)


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        ordering = ("-number",)
        constraints = (models.UniqueConstraint(fields=["club", "number"], name="season_once"),)

    def __str__(self) -> str:
        return self.name or gettext("Season %(number)s") % {"number": self.number}


class SeasonGame(models.Model):
    """A game that counts in a club's season: played on the site, or copied from a score pad."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="games", db_index=False)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="season_game")
    pad = models.CharField(max_length=12, blank=True)
    seats = models.PositiveSmallIntegerField()
    finished_at = models.DateTimeField()
    struck_at = models.DateTimeField(null=True, blank=True)
    struck_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(fields=["season", "-id"], name="season_latest"),
            models.Index(fields=["pad"], name="season_pad", condition=~models.Q(pad="")),
        )

    def __str__(self) -> str:
        return f"Game {self.pk} of season {self.season_id}"


class SeasonResult(models.Model):
    entry = models.ForeignKey(SeasonGame, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(null=True)  # only among partners
    share = models.FloatField()  # of the table's other sides that finished behind; a tie is half
    total = models.IntegerField(null=True)  # empty for someone who left
    moons = models.PositiveSmallIntegerField()

    class Meta:
        default_permissions = ()
        ordering = ("place", "pk")
        constraints = (models.UniqueConstraint(fields=["entry", "player"], name="result_once"),)

    def __str__(self) -> str:
        return f"Place {self.place}"


class SeasonLine(models.Model):
    """One player's running totals in a season: a row of the standings."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="lines", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    games = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    moons = models.IntegerField(default=0)
    shares = models.FloatField(default=0)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["season", "player"], name="line_once"),)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.score:.1f}"

    @property
    def score(self) -> float:
        return season_score(self.shares, self.games)


class HeadToHead(models.Model):
    """One player's season results against and as partner of another. Each of the two has a row."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="meetings", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    ahead = models.IntegerField(default=0)
    level = models.IntegerField(default=0)
    behind = models.IntegerField(default=0)
    games_together = models.IntegerField(default=0, db_default=0)
    wins_together = models.IntegerField(default=0, db_default=0)
    shares_together = models.FloatField(default=0, db_default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["season", "player", "other"], name="meeting_once"),
        )

    def __str__(self) -> str:
        return f"{self.ahead} to {self.behind}"

    @property
    def score_together(self) -> float:
        return season_score(self.shares_together, self.games_together)
