from . import cards, room
from .base import Region

REGIONS: tuple[Region, ...] = (*cards.REGIONS, *room.REGIONS)
