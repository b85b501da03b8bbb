"""Bot accounts at people's tables: seated by a room's host, or played against alone."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from accounts.services.bot_accounts import online_bots
from games import rules
from games.models import Game, Kind, Seat, Status
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import blocked_ids
from games.services.core.table import Draft, Table
from games.services.play.seating import occupy
from games.words import alphabetical

from .rooms import require_host
from .solo import start_solo_game

MOST_TABLES = 20  # of people, in use at once, for one bot
MOST_FOR_A_PERSON = 3  # unfinished games with one bot
# A game that people have left unfinished asks nothing of its bot, so it frees its place.
IN_USE_FOR = timedelta(minutes=10)


def on_offer(player_id: int | None) -> list[User]:
    """The online bots that this person may play with: their own first, then alphabetically."""
    bots = list(online_bots())
    blocked = blocked_ids(player_id) if bots and player_id else set()
    welcome = (bot for bot in bots if blocked.isdisjoint((bot.pk, bot.owner_id)))
    by_name = alphabetical(welcome, lambda bot: bot.username)
    return sorted(by_name, key=lambda bot: bot.owner_id != player_id)


def may_want_one(player_id: int | None) -> bool:
    """Whether a room offers Add a bot. An owner may start theirs after the page has loaded."""
    owns_one = player_id and User.objects.bots().filter(owner=player_id).exists()
    return bool(owns_one or on_offer(player_id))


def refusal_of(bot: User, person_ids: Sequence[int]) -> RefusedError | None:
    """Return why the bot cannot join these people now, or None. The first of them is asking."""
    if not online_bots().filter(pk=bot.pk).exists():
        return RefusedError("bot_offline", name=bot.name)
    if any(not blocked_ids(each).isdisjoint((bot.pk, bot.owner_id)) for each in person_ids):
        return RefusedError("bot_unavailable", name=bot.name)
    games = Game.objects.open().seating(bot)
    if games.filter(seats__player=person_ids[0]).count() >= MOST_FOR_A_PERSON:
        return RefusedError("too_many_with_bot", name=bot.name, most=MOST_FOR_A_PERSON)
    people = Seat.objects.filter(game=OuterRef("pk"), player__isnull=False, player__owner=None)
    in_use = games.filter(Exists(people), updated_at__gt=timezone.now() - IN_USE_FOR)
    if person_ids[0] != bot.owner_id and in_use.count() >= MOST_TABLES:
        return RefusedError("bot_busy", name=bot.name)
    return None


def _reserve(bot_id: int, person_ids: Sequence[int]) -> User:
    """Lock and return a bot that may join these people, so two requests cannot share one place."""
    bot = User.objects.bots().select_for_update(no_key=True).filter(pk=bot_id).first()
    if bot is None:
        raise RefusedError("no_such_bot")
    if refusal := refusal_of(bot, person_ids):
        raise refusal
    return bot


def seat_bot(*, token: str, player_id: int, bot_id: int) -> None:
    """As a room's host, give an online bot the first free seat, before the deal."""
    with edit_table(token) as draft:
        require_host(draft, player_id)
        draft.require(Status.WAITING)
        if draft.seat_of(bot_id):
            return
        seat = next((each for each in draft.seats if each.player_id is None), None)
        if seat is None:
            raise RefusedError("room_full")
        occupy(draft, seat, _reserve(bot_id, _host_first(draft)))
        draft.note("person_joined", name=seat.name)


def _host_first(table: Table) -> list[int]:
    ids = (seat.player_id for seat in table.people if seat.player_id)
    return sorted(ids, key=lambda each: each != table.game.host_id)


@transaction.atomic
def start_against(*, player: User, bot_id: int, game_rules: rules.Rules, level: str) -> Game:
    """Deal a game of one person against an online bot. Computers take the other seats."""
    bot = _reserve(bot_id, [player.pk])
    return start_solo_game(
        player=player, game_rules=game_rules, level=level, kind=Kind.BOT, opponent=bot
    )


def keep_bots(rematch: Draft, former: Table) -> None:
    """Give the bots of an ended room the same seats in its new rematch, if they can come."""
    for seat in former.bots:
        assert seat.player_id
        with suppress(RefusedError):
            bot = _reserve(seat.player_id, _host_first(rematch))
            occupy(rematch, rematch.seats[seat.index], bot)


def why_not_kept(rematch: Table) -> list[RefusedError]:
    """Return the reason for each bot of the former game that cannot join this waiting rematch."""
    former = User.objects.bots().filter(seats__game__rematch=rematch.game.pk).order_by("pk")
    absent = (bot for bot in former if not rematch.seat_of(bot.pk))
    return [refusal for bot in absent if (refusal := refusal_of(bot, _host_first(rematch)))]


def under_one_owner(seats: Sequence[Seat]) -> list[list[Seat]]:
    """Return the groups of seats that can share their hands: one person's bots, and that person."""
    groups = defaultdict(list)
    for seat in seats:
        if seat.player:
            groups[seat.player.owner_id or seat.player.pk].append(seat)
    return [group for group in groups.values() if len(group) > 1]
