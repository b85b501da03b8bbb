"""Challenges: a friend replays a finished game's deals, in the same seat against the same level."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Challenge, Game, Kind, Status, read_hands
from games.services.core.access.duplicate_seals import attempts_at
from games.services.core.errors import RefusedError
from games.services.modes.solo import start_solo_game
from games.services.play.naming import ensure_unique_name

LIFE = timedelta(days=30)
MOST_OPEN = 50
MOST_ATTEMPTS = 200
MOST_ROUNDS = 100


def can_be_sent(game: Game, player_id: int | None) -> bool:
    is_own = player_id is not None and game.host_id == player_id
    return is_own and game.policy.anchored and game.status == Status.FINISHED


def open_challenges(player_id: int | None) -> QuerySet[Challenge]:
    return Challenge.objects.filter(game__host=player_id or 0, closes_at__gt=timezone.now())


@transaction.atomic
def send(*, game: Game, player_id: int) -> Challenge:
    """Create and return a challenge to replay a finished game, or return its existing one.

    While it is open, the game's cards are hidden from those who have not played them.
    """
    if not can_be_sent(game, player_id):
        raise RefusedError("no_challenge")
    User.objects.select_for_update(no_key=True).filter(pk=player_id).exists()
    if sent := Challenge.objects.filter(game=game).first():
        return sent
    if game.round_number > MOST_ROUNDS:
        raise RefusedError("challenge_too_long", most=MOST_ROUNDS)
    if open_challenges(player_id).count() >= MOST_OPEN:
        raise RefusedError("too_many_challenges", most=MOST_OPEN)
    return Challenge.objects.create(game=game, closes_at=timezone.now() + LIFE)


def attempts(challenge: Challenge) -> QuerySet[Game]:
    """The games played on this challenge's deals, the challenger's first."""
    return attempts_at(challenge.game_id).select_related("host").order_by("pk")


def players_of(challenge: Challenge) -> list[User]:
    return [game.host for game in attempts(challenge) if game.host]


@transaction.atomic
def accept(*, challenge: Challenge, player: User) -> Game:
    """Start the player's game for this challenge, or return the one that they already have."""
    challenge = Challenge.objects.select_for_update().get(pk=challenge.pk)
    if own := attempts(challenge).filter(host=player).first():
        return own
    if not challenge.is_open:
        raise RefusedError("challenge_closed")
    if attempts(challenge).count() > MOST_ATTEMPTS:
        raise RefusedError("challenge_full", most=MOST_ATTEMPTS)
    ensure_unique_name(player, players_of(challenge))
    first = challenge.game
    return start_solo_game(
        player=player,
        game_rules=first.rules,
        level=first.level,
        kind=Kind.CHALLENGE,
        seat=first.participants.get().seat,
        deals={row.number: read_hands(row.hands) for row in first.rounds.all()},
        deals_from=first,
    )


def close(*, challenge: Challenge, player_id: int) -> None:
    open_challenges(player_id).filter(pk=challenge.pk).update(closes_at=timezone.now())


def close_all(user: User, **_: object) -> None:
    open_challenges(user.pk).update(closes_at=timezone.now())
