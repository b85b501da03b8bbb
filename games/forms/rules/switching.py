"""Resets a posted rules form's other fields when the player picks another game or saved rules.

The page posts, in `shown`, the values that it was rendered with. This distinguishes a field that
the player changed, which is kept, from one that still has the previous game's value.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from games.rules import Rules

from .presets import (
    HOUSE_RULES,
    OTHER,
    VALUE_FIELDS,
    as_text,
    field_texts,
    field_values,
    keys_of_game,
    presets,
)

LONGEST_SHOWN = 5_000


def write_shown(values: Mapping[str, object]) -> str:
    texts = {name: text[:40] for name, value in values.items() if (text := as_text(value))}
    return json.dumps(texts, separators=(",", ":"))


def read_shown(text: str) -> dict[str, str]:
    """Parse the JSON of the values that the form showed. If invalid, return the default rules'."""
    with suppress(ValueError, RecursionError):
        shown = json.loads(text[:LONGEST_SHOWN])
        if isinstance(shown, dict) and str(shown.get("game")) in presets():
            return {name: str(value) for name, value in shown.items()}
    return field_texts(Rules())


def with_game_applied(sent: Mapping[str, Any], saved: Mapping[str, Rules]) -> dict[str, Any]:
    """Return the posted fields, with the chosen game's values in those that it should set.

    `saved` has the player's saved rules, by their value in the field `saved`.
    """
    shown, data = read_shown(sent.get("shown", "")), dict(sent)
    if data.get("saved") in saved and data["saved"] != shown.get("saved"):
        return data | field_texts(saved[data["saved"]])
    data["game"] = game = _chosen_game(data, shown["game"])
    if game not in presets():
        return data
    if "target" in data:
        data.setdefault("length", OTHER)
    stale = keys_of_game(game) | keys_of_game(shown["game"]) if game != shown["game"] else set()
    resets = {*HOUSE_RULES, *VALUE_FIELDS.values()} if data.get("preview") == "reset" else set()
    for name, value in field_values(presets()[game]).items():
        is_missing = name not in data and name != "seats" and not isinstance(value, bool)
        is_untouched = as_text(data.get(name)) == shown.get(name, "")
        if is_missing or name in resets or (name in stale and is_untouched):
            data[name] = as_text(value)
    return data


def _chosen_game(data: Mapping[str, Any], shown: str) -> str:
    """Return the chosen game's name: the field `game`, or `variant` if only that was changed."""
    game, variant = str(data.get("game", "")), str(data.get("variant", ""))
    is_overruled = game == shown and variant and presets()[shown].variant != variant
    return variant if is_overruled or not game else game
