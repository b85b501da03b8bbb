"""The preset games that the rules form offers, and conversion of `Rules` to its field values."""

from typing import Any

from games.presenters import PRESENTERS
from games.rules import CHIP_PRESETS, DECK, NAMED_GAMES, Card, Rules, format_cards
from games.rules.keys import used_by

USUAL_TARGETS = (50, 100)
OTHER = "other"
CHIP_RULES = ("chips", "ante", "ante_doubles_every", "max_rounds")
SEATS_WITH_CHOICE_OF_DECK = 3
VALUE_FIELDS: dict[Card, str] = {card: f"value_{card.code}" for card in DECK}
HOUSE_RULES = (
    *("partners", "partner_moon", "passing", "first_pass", "moon", "sun", "ties", "exact_target"),
    *("jack_of_diamonds", "queen_breaks_hearts", "opening", "left_out"),
    *("first_trick_points", "lead_hearts_any_time"),
)
"""The fields that are folded under House rules, apart from the card values."""


def presets() -> dict[str, Rules]:
    """Return the rules for each choice of game in the form: named games, then other variants."""
    others = (name for name in PRESENTERS if name not in NAMED_GAMES)
    return NAMED_GAMES | {str(name): Rules.from_dict({"variant": name}) for name in others}


def closest_game(rules: Rules) -> str:
    """Return the preset game to select in the form for `rules`. The rest show as house rules."""
    if rules.named_game:
        return rules.named_game
    alike = (
        name
        for name, preset in NAMED_GAMES.items()
        if (preset.variant, preset.house_values) == (rules.variant, rules.house_values)
    )
    return next(alike, str(rules.variant))


def field_values(rules: Rules) -> dict[str, Any]:
    """The value of each field that describes the rules."""
    game, has_chips = closest_game(rules), "chips" in used_by(rules.variant)
    chip_presets = (
        name
        for name, preset in CHIP_PRESETS.items()
        if not has_chips or all(getattr(preset, r) == getattr(rules, r) for r in CHIP_RULES)
    )
    chip_preset = next(chip_presets, OTHER)
    tables = (rules, presets()[game], Rules(seats=SEATS_WITH_CHOICE_OF_DECK))
    for_three = next(each for each in tables if each.seats == SEATS_WITH_CHOICE_OF_DECK)
    costs = {**rules.definition.values, **dict(rules.house_values)}
    return {
        **{name: getattr(rules, name) for name in (*HOUSE_RULES, *CHIP_RULES, "seats", "target")},
        **{name: costs.get(card) for card, name in VALUE_FIELDS.items()},
        "game": game,
        "left_out": format_cards(for_three.left_out),
        "length": str(rules.target) if rules.target in USUAL_TARGETS else OTHER,
        "preset": chip_preset,
        "max_rounds": None if has_chips else rules.max_rounds,
        "chip_rounds": rules.max_rounds if chip_preset == OTHER else None,
    }


def as_text(value: object) -> str:
    """A field's value as a browser sends it."""
    return "on" if value is True else "" if value is None or value is False else str(value)


def field_texts(rules: Rules) -> dict[str, str]:
    return {name: as_text(value) for name, value in field_values(rules).items()}


def keys_of_game(game: str) -> set[str]:
    """Return the names of the form fields that are reset when `game` is selected or deselected."""
    plain, own = field_texts(Rules()), field_texts(presets()[game])
    differing = {name for name, text in own.items() if text != plain[name]} - {"game", "seats"}
    return {*differing, "partners", *VALUE_FIELDS.values()}
