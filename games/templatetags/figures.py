"""Filters and tags that format numbers, dates and names in the active language."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime

from django import template
from django.utils import dateformat
from django.utils.html import format_html
from django.utils.translation import gettext, pgettext
from django_stubs_ext import StrOrPromise

from accounts import stock_names
from games import words

_LETTERS_IN_A_ROW = 27
_LETTERS_OF_A_SCORE = 4

register = template.Library()
register.filter(words.signed)
register.filter(words.ordinal)
register.filter("stored_name", stock_names.translated)


@register.filter
def number(value: float, decimals: int = 0) -> str:
    return words.number(round(value, decimals) + 0, decimals)  # The sum makes 0.0 of -0.0.


@register.filter
def percent(value: float) -> str:
    return gettext("%(number)s%%") % {"number": number(value)}


@register.filter
def are_long(names: Iterable[str]) -> bool:
    """Whether the names are too long to head a sheet's columns on a phone."""
    widths = (max(map(len, name.split()), default=0) for name in names)
    return sum(max(width, _LETTERS_OF_A_SCORE) for width in widths) > _LETTERS_IN_A_ROW


@register.filter(expects_localtime=True)
def dated(day: date, pattern: StrOrPromise) -> str:
    """Like Django's `date` filter, but with the French "1er février" for a first day."""
    if day.day == 1:
        first = re.sub(r"(.)", r"\\\1", pgettext("the first day of a month", "1"))
        pattern = re.sub(r"(?<!\\)j", lambda _: first, str(pattern))
    return dateformat.format(day, str(pattern))


@register.simple_tag
def local_time(moment: datetime) -> str:
    """A `<time>` element in UTC, which `js/local-time.js` converts to the viewer's zone."""
    moment = moment.astimezone(UTC)
    # Translators: a format for Django's `date` filter.
    written = dated(moment, gettext("j M Y, H:i"))
    return format_html(
        '<time data-local datetime="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        gettext("%(time)s UTC") % {"time": written},
    )
