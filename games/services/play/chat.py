"""Table chat, muting and blocking."""

from django.db import transaction

from accounts.limits import RateLimit
from accounts.models import User
from games.models import MAX_CHAT_LENGTH, Block, ChatMessage, Game
from games.models.tables.chat import Mute
from games.rules import Phase
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.core.refreshing import refresh, refresh_tables
from games.services.core.relations import CHAT_LINES
from games.services.core.table import ChatLine, Table
from games.services.core.text import printable
from games.words import notes

PHRASES = notes.PHRASES
EMOTES = ("👍", "😄", "😮", "😢", "😎", "😅")
CHAT_RATE = RateLimit("chat", 5, 10)


def spectators_may_read(game: Game, text: str) -> bool:
    """True if spectators may read a chat message: a preset phrase, or anything in a club's game."""
    return game.policy.organised or text in PHRASES or text in EMOTES


def forbids_table_talk(game: Game, phase: str) -> bool:
    """True if typed chat is barred now, during a round with partners, as it could reveal a hand."""
    in_round = phase in (Phase.PASS, Phase.PLAY, Phase.MOON)
    return game.rules.partners and in_round and not game.table_talk


def say(*, token: str, player_id: int, text: str) -> None:
    text = printable(text)
    if not text:
        return
    if len(text) > MAX_CHAT_LENGTH:
        raise RefusedError("chat_too_long", count=MAX_CHAT_LENGTH)
    if not CHAT_RATE.allow(str(player_id)):
        raise RefusedError("chat_too_fast")
    if User.objects.filter(pk=player_id, is_muted=True).exists():
        raise RefusedError("chat_muted")
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if not draft.game.policy.shared:
            raise RefusedError("chat_with_computers")
        if text not in (*PHRASES, *EMOTES):
            if not draft.game.policy.hosted:
                raise RefusedError("phrases_only")
            if forbids_table_talk(draft.game, draft.phase):
                raise RefusedError("no_table_talk")
        message = ChatMessage.objects.create(game=draft.game, author_id=player_id, text=text)
        line = ChatLine(message.pk, player_id, seat.name, text, seat.face)
        draft.chat = (*draft.chat, line)[-CHAT_LINES:]
        draft.tell("said", seat=seat.index, text=text)


def set_muted(*, token: str, player_id: int, person_id: int, muted: bool) -> None:
    with edit_table(token) as draft:
        _require_met(draft, player_id, person_id)
        if muted:
            Mute.objects.get_or_create(game=draft.game, player_id=player_id, muted_id=person_id)
        else:
            Mute.objects.filter(game=draft.game, player=player_id, muted=person_id).delete()
        refresh(draft)


def block(*, token: str, player_id: int, person_id: int) -> None:
    _require_met(read_table(token), player_id, person_id)
    with transaction.atomic():
        Block.objects.get_or_create(player_id=player_id, blocked_id=person_id)
        refresh_tables(User.objects.get(pk=player_id))


@transaction.atomic
def unblock(*, player: User, block_id: int) -> None:
    if player.blocks.filter(pk=block_id).delete()[0]:
        refresh_tables(player)


def unblock_at_table(*, token: str, player_id: int, person_id: int) -> None:
    read_table(token).own_seat(player_id)
    for each in Block.objects.filter(player=player_id, blocked=person_id):
        unblock(player=each.player, block_id=each.pk)


def _require_met(table: Table, player_id: int, person_id: int) -> None:
    table.own_seat(player_id)
    met = table.seat_of(person_id) or table.game.participants.filter(player=person_id).exists()
    if person_id == player_id or not met:
        raise RefusedError("not_at_table")
