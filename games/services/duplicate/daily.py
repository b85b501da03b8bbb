"""The daily deal: starting a player's game, Expert's score with the same cards, and the ranking."""

from datetime import date, timedelta
from secrets import SystemRandom
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts.models import User
from games import rules
from games.models import DailyAttempt, DailyDeal, Day, Game, Kind, read_hands, today, write_hands
from games.services.core.database import leases
from games.services.core.errors import RefusedError
from games.services.modes.solo import start_solo_game

ROUNDS = 4
RULES = rules.Rules(max_rounds=ROUNDS)  # three rounds cannot reach 100, so all four are played
LEVEL = "hard"
SEAT = 0
EXPERT_LEASE = timedelta(minutes=3)


class DayResults(NamedTuple):
    """A daily deal's results, as the number of players who finished with each total."""

    totals: dict[int, int]

    @property
    def players(self) -> int:
        return sum(self.totals.values())

    @property
    def average(self) -> float:
        return sum(total * players for total, players in self.totals.items()) / self.players

    def place_of(self, total: int) -> int:
        return 1 + sum(players for other, players in self.totals.items() if other < total)


@transaction.atomic
def attempt_daily(*, player: User) -> Game:
    """Start the player's game of today's daily deal, or return the one that they already have."""
    if player.is_guest:
        raise RefusedError("daily_needs_account")
    User.objects.select_for_update(no_key=True).get(pk=player.pk)  # a double click waits here
    day = today()
    deal, _ = DailyDeal.objects.get_or_create(
        day=day.date, defaults={"deals": _shuffle, "zone": day.zone}
    )
    if attempt := deal.attempts.filter(player=player).first():
        return attempt.game
    return start_solo_game(
        player=player,
        game_rules=RULES,
        level=LEVEL,
        kind=Kind.DAILY,
        seat=SEAT,
        deals=dict(enumerate(hands_of(deal), start=1)),
        attempt=DailyAttempt(deal=deal, player=player),
    )


def is_late(game: Game, day: Day | None) -> bool:
    """True for a daily deal's game that was still being played after its day ended."""
    return day is not None and (game.ended_at or game.updated_at) >= day.ends_at


def _shuffle() -> list[str]:
    return [write_hands(rules.deal(SystemRandom())) for _ in range(ROUNDS)]


def hands_of(deal: DailyDeal) -> list[tuple[rules.Cards, ...]]:
    return [read_hands(hands) for hands in deal.deals]


def day_results(day: date) -> DayResults:
    finished = DailyAttempt.objects.filter(deal_id=day, total__isnull=False)
    counts = finished.values_list("total").annotate(Count("pk"))
    return DayResults({total: players for total, players in counts if total is not None})


def deal_awaiting_expert() -> DailyDeal | None:
    return DailyDeal.objects.filter(expert_due_at__lte=timezone.now()).order_by("-day").first()


def claim_for_expert(*, deal: DailyDeal) -> bool:
    row = DailyDeal.objects.filter(pk=deal.pk)
    return leases.take(row, seen=deal.expert_due_at, length=EXPERT_LEASE, column="expert_due_at")


def store_expert_scores(*, deal: DailyDeal, scores: list[int]) -> None:
    unscored = DailyDeal.objects.filter(pk=deal.pk, expert_due_at__isnull=False)
    unscored.update(expert_scores=scores, expert_due_at=None)
