"""Games by turns, driven by their stored due times as the scheduler drives them."""

from datetime import timedelta

from django.utils import timezone

from games.models import Game, Notification
from games.rules import Rules
from games.services.core.deadlines import next_deadline
from games.services.core.reading import read_table
from games.services.play import planning, scheduling
from tests.support import tables

DAY = timedelta(days=1)


def by_turns(*people, hours=24, rounds=4, **settings):
    return tables.room(*people, rules=Rules(max_rounds=rounds), move_hours=hours, **settings)


def wait(clock, token, length):
    """Let so much time pass, and return the deadlines that were performed."""
    end, done = timezone.now() + length, []
    while (due := Game.objects.get(token=token).due_at) and due <= end:
        clock.move_to(max(due, timezone.now()))
        assert token in scheduling.claim_due(horizon=timedelta(0)).tokens
        clock.move_to(max(next_deadline(read_table(token)).at, timezone.now()))
        done.append(tables.do_duty(token))
    clock.move_to(max(end, timezone.now()))
    return done


def notices(player):
    return list(Notification.objects.filter(player=player).values_list("kind", flat=True))


def plan(token, player, card, trick=1, condition="any", round_number=1):
    planning.set_plan(
        token=token,
        player_id=player.pk,
        round_number=round_number,
        trick=trick,
        condition=condition,
        card=card,
    )
