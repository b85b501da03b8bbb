"""Computes and caches the content of each part of a table's page, and what a move changed in it."""

from collections.abc import Hashable
from functools import cache
from weakref import WeakKeyDictionary

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.services.core.announce import Commit
from games.services.core.table import Table

from .regions import REGIONS, Region
from .regions.base import Changes
from .regions.seats import REGIONS as PLATES
from .regions.seats import plate
from .scene import Scene

# A seat or a spectator, and their language; or None for the regions that are the same for all.
Audience = tuple[int | None, str] | None
Contents = tuple[Hashable, ...]
Changed = list[tuple[Region, Hashable]]

_PUBLIC = tuple(region for region in REGIONS if region.public)
_PERSONAL = tuple(region for region in REGIONS if not region.public)
_known: WeakKeyDictionary[Table, dict[Audience, Contents]] = WeakKeyDictionary()
_scenes: WeakKeyDictionary[Table, Scene] = WeakKeyDictionary()  # a spectator's


def all_regions(table: Table, seat: int | None) -> dict[str, SafeString]:
    language = str(get_language())
    return {
        region.name: region.render(content)
        for audience in (None, (seat, language))
        for region, content in zip(_regions(audience), _contents(table, audience), strict=True)
    }


def opening_regions(table: Table, seat: int | None) -> dict[str, SafeString]:
    """Render each part of a table's page for its first load, never showing the viewer as absent."""
    regions = all_regions(table, seat)
    if seat is not None and table.seats[seat].played_by_person:
        own = plate(seat, _scene(table, None))
        if own and own.absence:
            region = PLATES[seat]
            regions[region.name] = region.render(own._replace(absence=""))
    return regions


def public_changes(commit: Commit) -> Changed:
    return _changes(commit, None, is_involved=True)


def personal_changes(commit: Commit, seat: int | None, language: str) -> Changed:
    """Return the regions of one seat's page that a commit changed. `language` must be active."""
    # The coach's feedback can expire with any seat's card.
    return _changes(commit, (seat, language), seat in commit.movers or commit.after.game.coach_on)


def render(changed: Changed) -> str:
    return "".join(region.render(content) for region, content in changed)


def _changes(commit: Commit, audience: Audience, is_involved: bool) -> Changed:
    occasion = Changes.OTHERWISE
    if commit.is_plain_card:
        occasion = Changes.WITH_OWN_TURN if is_involved else Changes.WITH_OTHER_TURNS
    elif commit.is_plain_continue:
        occasion = Changes.WITH_CONTINUE
    before, scene = _contents(commit.before, audience), _scene(commit.after, audience)
    after, changed = list(before), []
    for index, region in _affected_regions(occasion, personal=audience is not None):
        if (content := region.content(scene)) != before[index]:
            after[index] = content
            changed.append((region, content))
    _known.setdefault(commit.after, {})[audience] = tuple(after)
    return changed


@cache
def _affected_regions(occasion: Changes, *, personal: bool) -> tuple[tuple[int, Region], ...]:
    regions = enumerate(_PERSONAL if personal else _PUBLIC)
    return tuple((index, region) for index, region in regions if occasion in region.changes)


def _regions(audience: Audience) -> tuple[Region, ...]:
    return _PERSONAL if audience else _PUBLIC


def _contents(table: Table, audience: Audience) -> Contents:
    known = _known.setdefault(table, {})
    if audience not in known:
        scene = _scene(table, audience)
        known[audience] = tuple(region.content(scene) for region in _regions(audience))
    return known[audience]


def _scene(table: Table, audience: Audience) -> Scene:
    scene = _scenes.get(table) or _scenes.setdefault(table, Scene.of(table, None))
    return scene.from_seat(table, audience[0]) if audience and audience[0] is not None else scene
