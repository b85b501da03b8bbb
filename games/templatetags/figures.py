"""Filters and tags that format numbers, dates and names in the active language."""

from collections.abc import Iterable
from datetime import UTC, date, datetime

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from accounts import stock_names
from games import words
from games.words import numbers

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
    """Whether the players' names are too long to head a score sheet's columns on a phone."""
    widths = (max(map(len, name.split()), default=0) for name in names)
    return sum(max(width, _LETTERS_OF_A_SCORE) for width in widths) > _LETTERS_IN_A_ROW


@register.filter(expects_localtime=True)
def dated(day: date, pattern: StrOrPromise) -> str:
    return numbers.dated(day, str(pattern))


@register.simple_tag
def local_time(moment: datetime, *, weekday: bool = False) -> str:
    """A `<time>` element in UTC, which `js/local-time.js` converts to the viewer's zone."""
    moment = moment.astimezone(UTC)
    # Translators: a format for Django's `date` filter.
    written = dated(moment, gettext("j M Y, H:i"))
    return format_html(
        '<time data-local="{}" datetime="{}">{}</time>',
        "weekday" if weekday else "",
        moment.isoformat(timespec="seconds"),
        gettext("%(time)s UTC") % {"time": numbers.day_and_time(moment) if weekday else written},
    )
