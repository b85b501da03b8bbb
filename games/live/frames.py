"""What goes down a table's socket: a header of JSON, then the HTML of some regions."""

import json
from collections.abc import Hashable, Iterable
from datetime import datetime
from typing import Any
from weakref import WeakKeyDictionary

from django.utils import timezone
from django.utils.safestring import SafeString

from games import rules
from games.models import Kind, Status
from games.services import timing
from games.services.announce import Commit
from games.services.table import Event, Table
from hearts_site.identity import build_id

from .regions import REGIONS
from .scene import Scene

Header = dict[str, Any]
Contents = tuple[Hashable, ...]  # one for each region

_contents: WeakKeyDictionary[Table, dict[int | None, Contents]] = WeakKeyDictionary()


def frame(header: Header, regions: Iterable[str] = ()) -> str:
    data = json.dumps(header, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json">{data}</script>{"".join(regions)}'


def all_regions(table: Table, seat: int | None) -> dict[str, SafeString]:
    pairs = zip(REGIONS, _contents_for(table, seat), strict=True)
    return {region.name: region.render(content) for region, content in pairs}


def whole_frame(table: Table, seat: int | None) -> str:
    whole = {"whole": True, "build": build_id()}
    return frame(header(table, seat) | whole, all_regions(table, seat).values())


def change_frame(commit: Commit, seat: int | None) -> str:
    """For a viewer who has the version before."""
    before, after = _contents_for(commit.before, seat), _contents_for(commit.after, seat)
    changed = (
        region.render(new)
        for region, old, new in zip(REGIONS, before, after, strict=True)
        if new != old
    )
    events = [seen for event in commit.events if (seen := _as_seen(event, commit.after, seat))]
    return frame({**header(commit.after, seat), "events": events}, changed)


def header(table: Table, seat: int | None) -> Header:
    own = None if seat is None else table.seats[seat]
    return {
        "version": table.game.version,
        "phase": table.phase,
        "status": table.game.status,
        "turn": table.turn,
        "seat": seat,
        "toAct": table.to_act,
        "ownTurn": bool(own and own.played_by_person and seat in table.to_act)
        and not table.foregone,
        "pace": timing.pace(table),
        "paceName": table.game.pace,
        "clocks": _clocks(table),
    }


def _contents_for(table: Table, seat: int | None) -> Contents:
    known = _contents.setdefault(table, {})
    if seat not in known:
        scene = Scene.of(table, seat)
        shared = () if seat is None else _contents_for(table, None)
        known[seat] = tuple(
            shared[index] if shared and region.public else region.content(scene)
            for index, region in enumerate(REGIONS)
        )
    return known[seat]


def _clocks(table: Table) -> dict[str, tuple[int, int]]:
    """When each clock starts and ends, in milliseconds from now: a device's date may be wrong."""
    game, ends = table.game, dict[str, datetime]()
    for index in table.to_act:
        if length := timing.clock_length(table, table.seats[index]):
            ends[str(index)] = game.turn_from + length
    if game.status == Status.WAITING and game.kind == Kind.ONLINE:
        ends["table"] = timing.match_starts(table)
    reading = game.status == Status.PLAYING and table.phase == rules.Phase.SCORE
    if reading and (closes := timing.score_sheet_closes(table)):
        ends["table"] = closes
    now = timezone.now()
    return {name: (_ms(now, game.turn_from), _ms(now, end)) for name, end in ends.items()}


def _ms(now: datetime, then: datetime) -> int:
    return round((then - now).total_seconds() * 1000)


def _as_seen(event: Event, table: Table, seat: int | None) -> dict[str, Any] | None:
    seen = {"kind": event.kind, **event.details}
    if seat is None:
        return seen
    if event.kind == "exchanged":
        view = table.view(seat)
        seen["passed"] = [card.code for card in view.passed]
        seen["received"] = [card.code for card in view.received]
    if event.kind == "said" and table.seats[seen["seat"]].player_id in table.seats[seat].muted:
        return None
    return seen
