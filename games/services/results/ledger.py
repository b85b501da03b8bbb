"""The chip ledger: antes and payouts, derived from rounds' `anted` and `paid` events."""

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
    """Sum rounds' events into chip entries and the pool. None if no event moves chips."""
    entries, latest = Counter[tuple[int, str, int]](), None
    for key, events in stories.items():
        for event in events:
            if kind := _ENTRY_KINDS.get(event.code):
                entries.update({(key, kind, seat): n for seat, n in enumerate(event["chips"]) if n})
                latest = event
    return Ledger(entries, latest["pool"], latest["jack"]) if latest else None


def write(game_id: int, stories: Stories) -> None:
    """Store the chip entries and the pool for a game's events, which are keyed by round id."""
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
    """Replace the current round's chip entries with those of these events."""
    ChipEntry.objects.filter(round=draft.round_id).delete()
    write(draft.game.pk, {draft.round_id: events})


def deal_and_ending(
    standing: rules.Standing, round_: rules.Round, result: rules.Result | None
) -> Iterator[Message]:
    """Yield a round's events from its deal and its scoring, the only ones that move chips."""
    yield from story.of_deal(standing)
    if result and round_.board:
        yield from story.of_ending(standing, round_.board, result)
