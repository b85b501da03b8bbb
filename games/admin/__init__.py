"""The admin panel's pages. Rounds, moves and deals hold cards, so they have none."""

from . import (  # noqa: F401 (they register)
    bot_incidents,
    clubs,
    friends,
    ladder,
    lessons,
    log,
    milestones,
    notifications,
    pad,
    ratings,
    reports,
    saved_rules,
    uploads,
)
from .tables import games  # noqa: F401
