"""The rules in a player's words, for forms, tables and lists alike."""

from collections.abc import Sequence

from games.rules import MOON_POINTS, Moon, Passing, Rules

LEVEL_HELP = {
    "easy": "A beginner, who plans nothing.",
    "medium": "A club player, who counts the cards.",
    "hard": "A strong player, self-taught over millions of rounds.",
    "expert": "The strongest: it thinks ahead before each card.",
}
PASSING_LABELS = {
    Passing.ROTATE: "Left, right, across, then no pass",
    Passing.NO_HOLD: "Left, right, across",
    Passing.NONE: "No passing",
}
MOON_LABELS = {
    Moon.OTHERS_ADD: "The others add 26",
    Moon.SHOOTER_SUBTRACTS: "The shooter subtracts 26",
    Moon.SHOOTER_CHOOSES: "The shooter chooses",
    Moon.SHOOTER_ADDS: "No reward: the shooter adds 26",
    Moon.NO_SCORE: "Nobody scores",
}
_MOON_LINES = {
    Moon.OTHERS_ADD: "A moon gives everyone else 26",
    Moon.SHOOTER_SUBTRACTS: "A moon takes 26 off the shooter",
    Moon.SHOOTER_CHOOSES: "A moon's shooter chooses: 26 to the others, or 26 off",
    Moon.SHOOTER_ADDS: "A moon is no reward: the shooter takes 26",
    Moon.NO_SCORE: "After a moon nobody scores",
}


def counted(number: int, noun: str) -> str:
    """`1 point`, `−10 points`, `2,000 chips`."""
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}".replace("-", "−", number < 0)


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    """`+3`, `−10`, `0`."""
    return f"+{value:,}" if value > 0 else number(value)


def listed(names: Sequence[str]) -> str:
    """`Ann`, `Ann and Bo`, `Ann, Bo and Cy`."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def rules_in_force(rules: Rules) -> tuple[str, ...]:
    lines = _chip_lines(rules) if rules.for_chips else _black_lady_lines(rules)
    if rules.first_trick_points:
        lines.append("Anything may be discarded on the first trick")
    if rules.lead_hearts_any_time:
        lines.append("Hearts may be led at any time")
    if rules.max_rounds and not _ends_by_rounds_alone(rules):
        lines.append(f"The game ends after {counted(rules.max_rounds, 'round')} at the latest")
    return tuple(lines)


def _ends_by_rounds_alone(rules: Rules) -> bool:
    """Nobody can reach the target before the last round."""
    if rules.for_chips or not rules.max_rounds:
        return False
    return MOON_POINTS * (rules.max_rounds - 1) < rules.target


def _black_lady_lines(rules: Rules) -> list[str]:
    passing = PASSING_LABELS[rules.passing]
    lines = [
        f"The lowest total after {counted(rules.max_rounds or 0, 'round')} wins"
        if _ends_by_rounds_alone(rules)
        else f"The lowest total wins once someone reaches {rules.target}",
        passing if rules.passing is Passing.NONE else f"Pass {passing.lower()}",
        _MOON_LINES[rules.moon],
    ]
    if rules.jack_of_diamonds:
        lines.append("The jack of diamonds scores −10")
    if rules.queen_breaks_hearts:
        lines.append("The queen of spades breaks hearts")
    return lines


def _chip_lines(rules: Rules) -> list[str]:
    every = rules.ante_doubles_every
    rises = "never rises" if not every else f"doubles every {counted(every, 'round')}"
    return [
        f"Everyone starts with {counted(rules.chips, 'chip')}",
        f"The ante is {rules.ante:,}, and {rises.replace('every 1 ', 'every ')}",
        "Take no hearts to win the pool",
    ]


def clocks(card_seconds: float | None, pass_seconds: float | None) -> str:
    if card_seconds is None or pass_seconds is None:
        return "No clocks"
    return f"{_duration(card_seconds)} for a card, {_duration(pass_seconds)} for the pass"


def _duration(seconds: float) -> str:
    minutes, rest = divmod(seconds, 60)
    parts = [f"{minutes:g} min"] * bool(minutes) + [f"{rest:g} s"] * bool(rest)
    return " ".join(parts)
