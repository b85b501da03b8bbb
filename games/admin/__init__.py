"""The admin panel's pages. Rounds, moves and deals hold cards, so they have none."""

from . import (  # noqa: F401 (they register)
    bot_incidents,
    clubs,
    friends,
    games,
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
