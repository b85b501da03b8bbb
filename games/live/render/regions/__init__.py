"""The list of regions: the parts of a game's page that are updated separately."""

from . import (
    banner,
    coach,
    controls,
    counter,
    guided,
    leaving,
    prompt,
    room,
    seats,
    sheet,
    status,
    turns,
)
from .base import Region

__all__ = ["REGIONS", "Region"]

REGIONS: tuple[Region, ...] = tuple(
    region
    for module in (
        seats,
        status,
        prompt,
        controls,
        banner,
        leaving,
        sheet,
        counter,
        guided,
        coach,
        room,
        turns,
    )
    for region in module.REGIONS
)
