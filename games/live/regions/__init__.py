from . import aids, cards, coach, controls, prompt, room, seats, sheet, status
from .base import Region

__all__ = ["REGIONS", "Region"]

REGIONS: tuple[Region, ...] = tuple(
    region
    for module in (cards, seats, status, prompt, controls, sheet, aids, coach, room)
    for region in module.REGIONS
)
