"""Keeps the content of each region of a table's page, and finds those that a commit changed."""

from collections.abc import Hashable, Sequence
from weakref import WeakKeyDictionary

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.services.core.announce import Commit
from games.services.core.table import Table

from .regions import REGIONS, Region
from .regions.seats import REGIONS as PLATES
from .regions.seats import plate
from .scene import Scene

# A seat or a spectator, and their language; or None for the regions that are the same for all.
Audience = tuple[int | None, str] | None
Contents = dict[str, Hashable]  # by the region's name
Changed = list[tuple[Region, Hashable]]

PUBLIC = tuple(region for region in REGIONS if region.public)
PERSONAL = tuple(region for region in REGIONS if not region.public)
_known: WeakKeyDictionary[Table, dict[Audience, Contents]] = WeakKeyDictionary()


def all_regions(table: Table, seat: int | None) -> dict[str, SafeString]:
    contents = _contents(table, None) | _contents(table, (seat, str(get_language())))
    return {region.name: region.render(contents[region.name]) for region in REGIONS}


def opening_regions(table: Table, seat: int | None) -> dict[str, SafeString]:
    """Render each part of a table's page for its first load, never showing the viewer as absent."""
    regions = all_regions(table, seat)
    if seat is not None and table.seats[seat].played_by_person:
        own = plate(seat, Scene.of(table, None))
        if own and own.absence:
            region = PLATES[seat]
            regions[region.name] = region.render(own._replace(absence=""))
    return regions


def affected(regions: Sequence[Region], commit: Commit) -> Sequence[Region]:
    """Return those of the regions that a commit may have changed."""
    if commit.is_plain_card or commit.is_plain_continue:
        return [region for region in regions if region.changes_with(commit)]
    return regions


def changes(commit: Commit, regions: Sequence[Region], scene: Scene, audience: Audience) -> Changed:
    """Return each of the regions whose content in `scene` is not what `audience` had before."""
    contents, changed = dict(_contents(commit.before, audience)), []
    for region in regions:
        if (content := region.content(scene)) != contents[region.name]:
            contents[region.name] = content
            changed.append((region, content))
    _known.setdefault(commit.after, {})[audience] = contents
    return changed


def render(changed: Changed) -> str:
    return "".join([region.render(content) for region, content in changed])


def _contents(table: Table, audience: Audience) -> Contents:
    known = _known.setdefault(table, {})
    if audience not in known:
        scene = Scene.of(table, audience[0] if audience else None)
        regions = PERSONAL if audience else PUBLIC
        known[audience] = {region.name: region.content(scene) for region in regions}
    return known[audience]
