"""Form fields and field factories shared by several forms."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.functional import lazy
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from accounts.time_zones import zone_names
from games.rules.keys import RANGES
from games.services.core.text import printable
from games.words import number


def _whole_number_wanted(lowest: int, highest: int) -> str:
    ends = {"lowest": number(lowest), "highest": number(highest)}
    return gettext("Enter a whole number from %(lowest)s to %(highest)s.") % ends


def number_field(rule: str, label: StrOrPromise, help_text: StrOrPromise) -> forms.IntegerField:
    lowest, highest = RANGES[rule][0], RANGES[rule][-1]
    message = lazy(_whole_number_wanted, str)(lowest, highest)
    return NumberField(
        label=label,
        help_text=help_text,
        min_value=lowest,
        max_value=highest,
        required=rule != "max_rounds",
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), message),
    )


class NumberField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        """Also accept grouped digits, as in `1,000` and `1 000`."""
        groups = str(value).replace(",", " ").split() if isinstance(value, str) else []
        is_grouped = len(groups) > 1 and all(len(group) == 3 for group in groups[1:])
        return super().to_python("".join(groups) if is_grouped else value)


class NameField(forms.CharField):
    """A text field that removes unprintable characters."""

    def to_python(self, value: Any) -> str:
        return printable(super().to_python(value) or "")


def time_zone(name: str) -> tzinfo:
    """Return the time zone with this IANA name, or UTC if there is none."""
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(name[:64])
    return UTC


def radio_field(
    label: StrOrPromise, choices: Any, help_text: StrOrPromise = ""
) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices, help_text=help_text, widget=forms.RadioSelect
    )


def choice_help(lines: Iterable[StrOrPromise]) -> SafeString:
    """Return HTML with a line of help for each radio button. The page shows the selected one's."""
    return format_html_join("", '<span class="choice-help">{}</span>', ((line,) for line in lines))


line_for_each = lazy(choice_help, SafeString)


def switch_field(label: StrOrPromise, help_text: StrOrPromise) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def time_zone_field(**options: Any) -> forms.ChoiceField:
    """A choice of IANA time zone. Their names are the same in every language."""
    return forms.ChoiceField(
        choices=lambda: [(name, name.replace("_", " ")) for name in zone_names()],
        widget=forms.Select({"translate": "no"}),
        **options,
    )
