"""The names of the time zones that a player may have."""

from functools import cache
from zoneinfo import available_timezones


@cache
def zone_names() -> list[str]:
    """Every IANA name, including the older ones that some browsers still report."""
    return sorted(available_timezones() - {"Factory", "localtime"})
