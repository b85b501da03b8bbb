"""Which computer levels are offered under given rules, and whether games against them are rated.

docs/computer-players.md has the matches that decide this.
"""

from games.rules import NAMED_GAMES, Rules

# Weakest first. Each names a module that is imported on first use: some load numpy.
LEVELS: tuple[str, ...] = ("easy", "medium", "hard", "expert")
RULE_BASED_LEVELS = LEVELS[:2]
TRAINED_SEATS = (3, 4, 5)
_TRAINED_VALUES = {
    "points": [Rules().values, Rules(jack_of_diamonds=True).values, NAMED_GAMES["omnibus"].values],
    "chips": [NAMED_GAMES["traditional"].values],
}


def levels_for(rules: Rules) -> tuple[str, ...]:
    """The levels on offer, weakest first: Hard and Expert only where they beat Medium."""
    return LEVELS if has_trained_network(rules) else RULE_BASED_LEVELS


def nearest_level(level: str, rules: Rules) -> str:
    """Return `level` if it is on offer under these rules, or else the strongest that is."""
    offered = levels_for(rules)
    return level if level in offered else offered[-1]


def is_rated_at(rules: Rules) -> bool:
    """Whether games against computers are rated under `rules`: the levels' ratings must apply."""
    is_usual = not (rules.house_values or rules.house_left_out) and rules.first_leader(1) is None
    return rules.definition.can_be_rated and has_trained_network(rules) and is_usual


def has_trained_network(rules: Rules) -> bool:
    """Whether a network was trained on these seats, sides and card values.

    Omnibus counts too, since the network plays its ten of diamonds as the jack.
    """
    is_trained_table = rules.seats in TRAINED_SEATS and not rules.partners
    return is_trained_table and rules.values in _TRAINED_VALUES[rules.definition.unit]
