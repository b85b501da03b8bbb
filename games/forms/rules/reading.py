"""Builds `Rules` from a form's cleaned data, and attaches each error to the field at fault."""

from typing import Any

from django import forms
from django.utils.translation import gettext

from games.rules import (
    CHIP_PRESETS,
    PARTNER_SEAT_COUNTS,
    Direction,
    FirstPass,
    MalformedError,
    Passing,
    Rules,
    parse_card,
)
from games.rules.keys import used_by
from games.rules.options import RULE_KEYS
from games.words.cards import card_phrase

from .deck import chosen_values
from .presets import CHIP_RULES, OTHER, SEATS_WITH_CHOICE_OF_DECK, VALUE_FIELDS, field_values


def chosen_keys(form: forms.Form, preset: Rules) -> dict[str, Any] | None:
    """Return the form's choices as a dictionary for `Rules.from_dict`, or None if one is invalid.

    Errors in hidden fields are discarded. A rule with no form field takes its value from `preset`.
    """
    chosen, used, own = form.cleaned_data, used_by(preset.variant), field_values(preset)
    fixed: dict[str, Any] = {"partners": True} if preset.partners else {}
    if "chips" in used:
        limit, hidden = "chip_rounds", {"length", "max_rounds"}
        if chips := CHIP_PRESETS.get(chosen.get("preset", "")):
            fixed |= {name: getattr(chips, name) for name in CHIP_RULES}
            hidden.add(limit)
    else:
        limit, hidden = "max_rounds", {"preset", "chip_rounds"}
        if chosen.get("length", OTHER) != OTHER:
            fixed["target"] = chosen["length"]
    if chosen.get("seats") != SEATS_WITH_CHOICE_OF_DECK:
        fixed["left_out"] = None
    if "values" not in used:
        hidden.update(VALUE_FIELDS.values())
    for name in (*hidden, *set(RULE_KEYS).difference(used), *fixed):
        form.errors.pop(name, None)
    if form.errors.keys() & own.keys():
        return None
    keys = {name: chosen.get(name, own.get(name)) for name in used}
    keys |= {"variant": preset.variant, "max_rounds": chosen.get(limit), **fixed}
    if "values" in used:
        keys["values"] = chosen_values(chosen, preset.definition.values)
    return {name: value for name, value in keys.items() if value != ""}


def seats_fault(keys: dict[str, Any]) -> str:
    if keys.get("partners") and keys["seats"] not in PARTNER_SEAT_COUNTS:
        return gettext("Partners need four or six players, not %(count)s.") % {
            "count": keys["seats"]
        }
    return ""


def first_pass_fault(keys: dict[str, Any]) -> str:
    if not (keys.get("passing") and keys.get("first_pass")):
        return ""
    way = Direction[FirstPass(keys["first_pass"]).name]
    cycle = Rules(seats=keys["seats"], passing=Passing(keys["passing"])).pass_cycle
    if len(cycle) == 1 or way in cycle:
        return ""
    if way is Direction.ACROSS:
        return gettext(
            "With %(count)s players nobody sits across. Choose another first pass, or four players."
        ) % {"count": keys["seats"]}
    return gettext(
        "This order of passing has a pass in every round. Choose another first pass, or "
        "an order with no pass in it."
    )


def values_fault(error: MalformedError, seats: int) -> tuple[str | None, str]:
    """Convert an error about card values into a form error: (field name or None, message)."""
    assert error.message
    if error.message.code == "no_penalty_card":
        return None, gettext("At least one card must cost points. Give one a value above 0.")
    card = parse_card(error.message["code"])
    words = gettext(
        "With %(count)s players the %(card)s is left out of the deck, so it cannot have a value."
    )
    return VALUE_FIELDS[card], words % {"count": seats, "card": card_phrase(card)}
