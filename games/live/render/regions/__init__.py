from . import (
    aids,
    banner,
    cards,
    coach,
    controls,
    guided,
    leaving,
    prompt,
    room,
    seats,
    sheet,
    status,
)
from .base import Region

__all__ = ["REGIONS", "Region"]

REGIONS: tuple[Region, ...] = tuple(
    region
    for module in (
        cards,
        seats,
        status,
        prompt,
        controls,
        banner,
        leaving,
        sheet,
        aids,
        guided,
        coach,
        room,
    )
    for region in module.REGIONS
)
