"""The ladder's switch, its contests, and each bot's running totals in a contest."""

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules import NAMED_GAMES, SEAT_COUNTS, Rules
from games.words import named_games

MOST_DEALS = 10_000
RANKED_FROM = 100
DEALS_FOR_A_DUEL = 4
# The level of the other seats in a bot's successive deals. Expert takes far the most CPU.
COMPANIES = ("medium", "easy", "hard", "medium", "easy", "hard", "medium", "expert")


def game_choices() -> list[tuple[str, StrOrPromise]]:
    """The games for points. A round for chips cannot be scored alone, as its pool may carry on."""
    for_points = (key for key, rules in NAMED_GAMES.items() if rules.definition.unit == "points")
    return [(key, named_games.NAMES[key]) for key in for_points]


class Ladder(models.Model):
    """Whether the ladder is on. Without a row, it is off."""

    is_on = models.BooleanField(
        _("the ladder is on"),
        default=False,
        help_text=_(
            "Bots that are online play the computer levels and each other, with CPU that people "
            "do not need. If no contest is open, turning it on starts one."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("bot ladder")
        default_permissions = ("view", "change")
        constraints = (models.CheckConstraint(name="ladder_one_row", condition=Q(id=1)),)

    def __str__(self) -> str:
        return gettext("Bot ladder")


class LadderContest(models.Model):
    """One set of standings. Only the latest contest can be open."""

    name = models.CharField(_("name"), max_length=60)
    named_game = models.CharField(
        _("game"), max_length=16, choices=game_choices, default="black_lady"
    )
    seats = models.PositiveSmallIntegerField(
        _("seats"), choices=[(count, str(count)) for count in SEAT_COUNTS], default=4
    )
    deals_each = models.PositiveIntegerField(
        _("deals for each bot"),
        default=400,
        validators=[MinValueValidator(2), MaxValueValidator(MOST_DEALS)],
        help_text=_(
            "Against the levels. With 400, a margin’s standard error is about 0.4 points. "
            "Up to a quarter as many again are played against other bots."
        ),
    )
    started_at = models.DateTimeField(_("started"), default=timezone.now, editable=False)
    ends_at = models.DateTimeField(
        _("ends"),
        null=True,
        blank=True,
        help_text=_("In the site’s time zone. Leave it empty for never."),
    )

    class Meta:
        verbose_name, verbose_name_plural = _("ladder contest"), _("ladder contests")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("ladder_contest", args=[self.pk])

    @property
    def rules(self) -> Rules:
        return NAMED_GAMES[self.named_game].with_seats(self.seats)

    @property
    def is_open(self) -> bool:
        return self.ends_at is None or timezone.now() < self.ends_at

    @property
    def duels_each(self) -> int:
        return self.deals_each // DEALS_FOR_A_DUEL

    @property
    def ranked_from(self) -> int:
        return min(self.deals_each, RANKED_FROM)


class LadderEntry(models.Model):
    """A bot in a contest, or a computer level that is measured in the same way for reference.

    A duel is a deal with another bot at the table.
    """

    contest = models.ForeignKey(
        LadderContest, models.CASCADE, related_name="entries", db_index=False
    )
    bot = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="ladder_entries"
    )
    level = models.CharField(max_length=10, blank=True)
    deals = models.PositiveIntegerField(default=0)  # scored, against the levels
    duels = models.PositiveIntegerField(default=0)  # scored
    joined_at = models.DateTimeField(default=timezone.now)
    # Bots are dealt in this order, and none before its time.
    ready_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["contest", "bot"], name="ladder_bot_once"),
            models.UniqueConstraint(
                fields=["contest", "level"], condition=Q(bot=None), name="ladder_level_once"
            ),
        )

    def __str__(self) -> str:
        return self.bot.name if self.bot else self.level

    def get_absolute_url(self) -> str:
        return reverse("ladder_entry", args=[self.contest_id, self.pk])

    @property
    def next_company(self) -> str:
        return COMPANIES[self.deals % len(COMPANIES)]


class LadderScore(models.Model):
    """The sums of an entry's margins against one level or one rival. They outlast the games."""

    entry = models.ForeignKey(LadderEntry, models.CASCADE, related_name="scores")
    level = models.CharField(max_length=10, blank=True)
    rival = models.ForeignKey(LadderEntry, models.CASCADE, null=True, related_name="+")
    deals = models.PositiveIntegerField(default=0)
    total = models.IntegerField(default=0)
    squares = models.PositiveBigIntegerField(default=0)
    forfeits = models.PositiveIntegerField(default=0)
    timeouts = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["entry", "rival"], name="ladder_score_by_rival"),
            models.UniqueConstraint(
                fields=["entry", "level"], condition=Q(rival=None), name="ladder_score_by_level"
            ),
        )

    def __str__(self) -> str:
        return f"{self.deals} deals"


class LadderOptOut(models.Model):
    """A bot that its owner keeps out of the ladder."""

    bot = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="ladder_opt_out"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.bot.name
