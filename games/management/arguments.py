"""Argument types that several commands share."""

import json
from argparse import ArgumentTypeError
from collections.abc import Callable

from games.rules import HeartsError, Rules


def up_to(limit: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not digits.isdecimal() or len(digits) > 9 or not 1 <= int(digits) <= limit:
            raise ArgumentTypeError(f"must be a whole number from 1 to {limit:,}, not {text!r}")
        return int(digits)

    return read


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise ArgumentTypeError(f"must be above 0 and at most 86,400 seconds, not {text!r}")
    return float(text)


def rules(text: str) -> Rules:
    try:
        return Rules.from_dict(json.loads(text))
    except HeartsError as error:
        raise ArgumentTypeError(error) from None
    except (ValueError, RecursionError):
        raise ArgumentTypeError("""must be JSON, such as '{"variant": "traditional"}'""") from None
