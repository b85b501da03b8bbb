"""The admin panel's pages. Rounds, moves and deals hold cards, so they have none."""

from . import clubs, friends, games, log, notifications, pad, ratings, reports, saved_rules, uploads  # noqa: F401 (they register)
