"""The levels that are offered under given rules, and whether a game against them can be rated.

docs/computer-players.md has the matches that decide this.
"""

from games.rules import DECK, Rules, Variant

# Weakest first. Each names a module that is imported on first use: some load numpy.
LEVELS: tuple[str, ...] = ("easy", "medium", "hard", "expert")
RULE_BASED_LEVELS = LEVELS[:2]
TRAINED_SEATS = (3, 4, 5)


def levels_for(rules: Rules) -> tuple[str, ...]:
    """The levels on offer, weakest first: Hard and Expert only where they beat Medium."""
    return LEVELS if has_trained_network(rules) else RULE_BASED_LEVELS


def nearest_level(level: str, rules: Rules) -> str:
    """Return `level` if it is on offer under these rules, or else the strongest that is."""
    offered = levels_for(rules)
    return level if level in offered else offered[-1]


def is_rated_at(rules: Rules) -> bool:
    """Whether a game against computers can be rated: the levels' ratings hold for these rules."""
    usual = _trained_rules(rules)
    has_usual_opening = rules.deck == usual.deck and rules.first_leader(1) is None
    return rules.definition.can_be_rated and has_trained_network(rules) and has_usual_opening


def has_trained_network(rules: Rules) -> bool:
    """Whether a network was trained on these seats, sides and card values."""
    usual = _trained_rules(rules)
    same_values = all(rules.value(card) == usual.value(card) for card in DECK)
    return same_values and rules.seats in TRAINED_SEATS and rules.sides == usual.sides


def _trained_rules(rules: Rules) -> Rules:
    variant = Variant.TRADITIONAL if rules.definition.unit == "chips" else Variant.BLACK_LADY
    return Rules(variant, seats=rules.seats, jack_of_diamonds=bool(rules.bonus_cards))
