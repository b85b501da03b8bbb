"""Talk at the table, and not hearing it."""

import unicodedata

from accounts.limits import RateLimit
from accounts.models import User
from games.models import MAX_CHAT_LENGTH, Block, ChatMessage, Kind, Seat

from .door import changing
from .errors import RefusedError
from .reading import CHAT_LINES
from .table import ChatLine, Draft

PHRASES = ("Hello!", "Good luck!", "Well played!", "Ouch!", "Sorry!", "Thanks!", "Good game!")
EMOTES = ("👍", "😄", "😮", "😢", "😎", "😅")
CHAT_RATE = RateLimit("chat", 5, 10)

# Marks that reorder the text around them, which could put words in another's mouth.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def say(*, token: str, player_id: int, text: str) -> None:
    text = _plain(text)
    if not text:
        return
    if len(text) > MAX_CHAT_LENGTH:
        raise RefusedError(f"A message can have at most {MAX_CHAT_LENGTH} characters")
    if not CHAT_RATE.allow(str(player_id)):
        raise RefusedError("That is a lot of messages: wait a few seconds")
    if User.objects.filter(pk=player_id, is_muted=True).exists():
        raise RefusedError("An administrator has muted you, so you cannot chat")
    with changing(token) as draft:
        seat = draft.own_seat(player_id)
        if not draft.game.is_shared:
            raise RefusedError("The computers do not chat")
        if draft.game.kind != Kind.FRIENDS and text not in (*PHRASES, *EMOTES):
            raise RefusedError("Public tables have set phrases only")
        message = ChatMessage.objects.create(game=draft.game, author_id=player_id, text=text)
        draft.chat = (*draft.chat, ChatLine(message.pk, player_id, seat.name, text))[-CHAT_LINES:]
        draft.tell("said", seat=seat.index, text=text)


def set_muted(*, token: str, player_id: int, person_id: int, muted: bool) -> None:
    with changing(token) as draft:
        _mute(_seat_beside(draft, player_id, person_id), person_id, muted=muted)


def block(*, token: str, player_id: int, person_id: int) -> None:
    with changing(token) as draft:
        seat = _seat_beside(draft, player_id, person_id)
        _mute(seat, person_id, muted=True)
        seat.blocked = sorted({*seat.blocked, person_id})
        Block.objects.get_or_create(player_id=player_id, blocked_id=person_id)


def unblock(*, player: User, block_id: int) -> None:
    player.blocks.filter(pk=block_id).delete()


def _seat_beside(draft: Draft, player_id: int, person_id: int) -> Seat:
    seat = draft.own_seat(player_id)
    met = draft.seat_of(person_id) or draft.game.participants.filter(player=person_id).exists()
    if person_id == player_id or not met:
        raise RefusedError("Choose someone else who is at the table")
    return seat


def _mute(seat: Seat, person_id: int, *, muted: bool) -> None:
    others = [each for each in seat.muted if each != person_id]
    seat.muted = [*others, person_id] if muted else others


def _plain(text: str) -> str:
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and character not in _DIRECTION_OVERRIDES
    ).strip()
