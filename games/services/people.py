"""What becomes of games when an account changes. `games.apps` connects these to its signals."""

from typing import Any

from django.db.models import Q

from accounts.models import User
from games.models import Block, ChatMessage, Ending, Game, Participant

from .door import changing
from .reading import load_chat
from .seating import vacate
from .table import Draft


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """A guest signed in: their games become the account's."""
    ChatMessage.objects.filter(author=guest).update(author=user)
    for token in _tokens(guest):
        with changing(token) as draft:
            _hand_over(draft, guest, user)
    Game.objects.filter(host=guest).update(host=user)
    pairs = Block.objects.filter(Q(player=guest) | Q(blocked=guest)).values_list(
        "player", "blocked"
    )
    moved = [[user.pk if each == guest.pk else each for each in pair] for pair in pairs]
    Block.objects.bulk_create(
        [Block(player_id=one, blocked_id=other) for one, other in moved if one != other],
        ignore_conflicts=True,
    )


def show_new_name(user: User, **_: Any) -> None:
    """Tables in memory hold the old name until their version moves on."""
    for token in _tokens(user):
        with changing(token) as draft:
            if seat := draft.seat_of(user.pk):
                seat.player = user
            draft.chat = load_chat(draft.game)
            draft.tell("renamed")


def _tokens(player: User) -> list[str]:
    seated = player.seats.values_list("game__token", flat=True)
    return sorted({*seated, *player.participations.values_list("game__token", flat=True)})


def _hand_over(draft: Draft, guest: User, user: User) -> None:
    game, seat = draft.game, draft.seat_of(guest.pk)
    participants = Participant.objects.filter(game_id=game.pk)
    if draft.seat_of(user.pk) or participants.filter(player=user).exists():
        # The account has seen another hand of this game, so a computer takes the guest's.
        if seat and game.is_open:
            vacate(draft, seat, Ending.MOVED)
        if seat:
            seat.player = None
        participants.filter(player=guest).delete()
    else:
        participants.filter(player=guest).update(player=user)
        if seat:
            seat.player = user
    if game.host_id == guest.pk:
        game.host_id = user.pk
    if guest.pk in game.barred:
        game.barred = [*game.barred, user.pk]
    for other in draft.people:
        if guest.pk in other.muted:
            other.muted = [*other.muted, user.pk]
    draft.chat = load_chat(game)
    draft.tell("renamed")
