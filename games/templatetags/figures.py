"""Numbers and times as a player reads them."""

from datetime import UTC, datetime

from django import template
from django.utils import dateformat
from django.utils.html import format_html

from games import wording

register = template.Library()
register.filter("counted", wording.counted)


@register.filter
def number(value: float, decimals: int = 0) -> str:
    return f"{value:z,.{decimals}f}".replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{value:,}" if value > 0 else number(value)


@register.simple_tag
def local_time(moment: datetime) -> str:
    """In UTC, until `js/local-time.js` puts it in the viewer's zone."""
    moment = moment.astimezone(UTC)
    return format_html(
        '<time data-local datetime="{}">{} UTC</time>',
        moment.isoformat(timespec="seconds"),
        dateformat.format(moment, "j M Y, H:i"),
    )
