"""Card values, grouped as the computer players treat them: costly cards and ordinary hearts."""

from statistics import median

from games.rules import HEARTS, Cards, Rules

TUNED_MOON = Rules().moon_points


def tuning_scale(rules: Rules) -> float:
    """Return a moon's points under these rules divided by 26, to scale tuned constants by."""
    return rules.moon_points / TUNED_MOON


def costly_cards(rules: Rules) -> Cards:
    """Return the penalty cards that are worth tracking singly, such as the Q♠, costliest first.

    They are those outside hearts, and any heart that costs over twice the median heart.
    """
    limit = 2 * median(map(rules.value, HEARTS))
    costly = (c for c in rules.penalty_cards if c not in HEARTS or rules.value(c) > limit)
    return tuple(sorted(costly, key=lambda card: (-rules.value(card), card)))


def heart_cost(rules: Rules) -> float:
    """Return the mean points of a heart, counting costly hearts and bonus hearts as 0."""
    ordinary = (HEARTS & rules.penalty_cards).difference(costly_cards(rules))
    return sum(map(rules.value, ordinary)) / len(HEARTS)
