"""Chips into the pool and out of it, as the `anted` and `paid` events of rounds tell them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from games import rules
from games.models import ChipEntry, ChipPool, EntryKind
from games.rules import story
from games.rules.messages.message import Message
from games.services.core.table import Draft

_ENTRY_KINDS = {"anted": EntryKind.ANTE, "paid": EntryKind.PAYOUT}

Stories = Mapping[int, Iterable[Message]]  # by round, in order


class Ledger(NamedTuple):
    entries: Counter[tuple[int, str, int]]  # chips, by round, kind and seat
    pool: int
    is_jack: bool


def ledger_of(stories: Stories) -> Ledger | None:
    """None if no event is about a pool."""
    entries, latest = Counter[tuple[int, str, int]](), None
    for key, events in stories.items():
        for event in events:
            if kind := _ENTRY_KINDS.get(event.code):
                entries.update({(key, kind, seat): n for seat, n in enumerate(event["chips"]) if n})
                latest = event
    return Ledger(entries, latest["pool"], latest["jack"]) if latest else None


def write(game_id: int, stories: Stories) -> None:
    """The stories are given by their rounds' primary keys."""
    if ledger := ledger_of(stories):
        pool, _ = ChipPool.objects.update_or_create(
            game_id=game_id, defaults={"chips": ledger.pool, "is_jack": ledger.is_jack}
        )
        ChipEntry.objects.bulk_create(
            ChipEntry(pool=pool, round_id=round_id, seat=seat, kind=kind, chips=chips)
            for (round_id, kind, seat), chips in ledger.entries.items()
        )


def announce_and_write(draft: Draft, events: Iterable[Message]) -> None:
    told = list(events)
    draft.events += told
    write(draft.game.pk, {draft.round_id: told})


def rewrite(draft: Draft, events: Iterable[Message]) -> None:
    """Make these events all that the present round has done with chips."""
    ChipEntry.objects.filter(round=draft.round_id).delete()
    write(draft.game.pk, {draft.round_id: events})


def deal_and_ending(
    standing: rules.Standing, round_: rules.Round, result: rules.Result | None
) -> Iterator[Message]:
    """The parts of a round's story in which chips move. The rest would cost a replay."""
    yield from story.of_deal(standing)
    if result and round_.board:
        yield from story.of_ending(standing, round_.board, result)
