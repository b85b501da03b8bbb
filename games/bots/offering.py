"""The computer levels, and the tables at which games against them are rated."""

from games.rules import Rules

# Weakest first. Each names a module that is imported on first use: some load numpy.
LEVELS: tuple[str, ...] = ("easy", "medium", "hard", "expert")
PLAIN_LEVEL = "medium"
FAST_LEVELS = ("easy", PLAIN_LEVEL)  # these answer in less time than it takes to ask a worker
RATED_SEATS = (3, 4, 5)


def is_rated_at(rules: Rules) -> bool:
    """Whether games against computers are rated under `rules`: the levels' ratings must apply."""
    is_usual = not (rules.house_values or rules.house_left_out or rules.partners)
    is_measured = is_usual and rules.seats in RATED_SEATS and rules.first_leader(1) is None
    return rules.definition.can_be_rated and is_measured
