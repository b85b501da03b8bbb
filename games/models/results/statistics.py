"""Statistics models: each player's figures for each game, and their running totals."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.game import HOUSE_GAME, HOUSE_PARTNERS, Game, variant_choices


class Opposition(models.TextChoices):
    PEOPLE = "people", _("People")
    BOTS = "bots", _("Bots")
    EASY = "easy", _("Easy computers")
    MEDIUM = "medium", _("Medium computers")
    HARD = "hard", _("Hard computers")
    EXPERT = "expert", _("Expert computers")
    DAILY = "daily", _("Daily deal")


class Figures(models.Model):
    """Abstract base of the statistics models. It holds only counts, so that rows can be summed."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    variant = models.CharField(max_length=12, choices=variant_choices)
    named_game = models.CharField(max_length=16, db_default="")
    opposition = models.CharField(max_length=10, choices=Opposition)
    seats = models.PositiveSmallIntegerField(default=4, db_default=4)

    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    seconds = models.PositiveIntegerField(default=0)
    thirds = models.PositiveIntegerField(default=0)
    fourths = models.PositiveIntegerField(default=0)
    fifths = models.PositiveIntegerField(default=0, db_default=0)
    sixths = models.PositiveIntegerField(default=0, db_default=0)
    rounds = models.PositiveIntegerField(default=0)
    points = models.IntegerField(default=0, help_text=_("In the chip game, hearts taken."))
    queens = models.PositiveIntegerField(default=0)
    moons_shot = models.PositiveIntegerField(default=0)
    moons_conceded = models.PositiveIntegerField(default=0)
    pools = models.PositiveIntegerField(default=0)
    jacks = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def has_partners(self) -> bool:
        return self.named_game in ("partners", HOUSE_PARTNERS)

    @property
    def has_known_values(self) -> bool:
        """Whether the game has standard card values. Custom ones make points incomparable."""
        return self.named_game not in (HOUSE_GAME, HOUSE_PARTNERS)

    @property
    def by_place(self) -> tuple[int, ...]:
        sides = self.seats // 2 if self.has_partners else self.seats
        return tuple(getattr(self, name) for name in PLACE_COUNTS[:sides])

    @property
    def average_place(self) -> float:
        return sum(place * games for place, games in enumerate(self.by_place, 1)) / self.games

    @property
    def win_percentage(self) -> float:
        return 100 * self.wins / self.games

    @property
    def points_a_round(self) -> float:
        return self.points / (self.rounds or 1)

    @property
    def queen_percentage(self) -> float:
        return 100 * self.queens / (self.rounds or 1)

    @property
    def pool_percentage(self) -> float:
        return 100 * self.pools / (self.rounds or 1)


PLACE_COUNTS = ("wins", "seconds", "thirds", "fourths", "fifths", "sixths")
COUNTS = (
    *("games", *PLACE_COUNTS, "rounds", "points"),
    *("queens", "moons_shot", "moons_conceded", "pools", "jacks"),
)


class Performance(Figures):
    """One player's statistics for one game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="performances", db_index=False)
    # Whether they finished it and made most choices. Null until its milestones are worked out.
    played_through = models.BooleanField(null=True, editable=False)

    class Meta:
        indexes = (
            models.Index(fields=["player", "named_game", "-id"], name="performance_trend"),
            models.Index(
                fields=["player", "named_game", "opposition", "-id"],
                name="performance_trend_against",
            ),
            models.Index(fields=["player", "played_through", "id"], name="performance_played"),
            models.Index(
                fields=["id"], name="performance_waiting", condition=models.Q(played_through=None)
            ),
        )
        constraints = (models.UniqueConstraint(fields=["game", "player"], name="performance_once"),)

    def __str__(self) -> str:
        return f"{self.player.name} in {self.game}"


class Tally(Figures):
    """A player's summed statistics for one named game, kind of opponent and number of seats."""

    class Meta:
        verbose_name_plural = "tallies"
        constraints = (
            models.UniqueConstraint(
                fields=["player", "variant", "named_game", "opposition", "seats"], name="tally_once"
            ),
        )

    def __str__(self) -> str:
        return f"{self.player.name}: {self.named_game} for {self.seats}, {self.opposition}"
