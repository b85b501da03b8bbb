"""Template filters that fit a bot account's name into a small space, keeping its mark and owner."""

from django import template
from django.utils.html import format_html

from accounts import names
from accounts.services.bot_accounts import online_bots

register = template.Library()


@register.filter
def fitted_name(name: str) -> str:
    """A person's name as it is. A bot's is in parts, which CSS shortens one by one."""
    if not (parts := names.bot_parts(str(name))):
        return name
    own, owner = parts
    return format_html(
        '<span class="bot-name" title="{}"><span class="bot-mark">{}</span> <bdi>{}</bdi>{}</span>',
        name,
        names.BOT_MARK,
        own,
        format_html(' <span class="bot-owner">(<bdi>{}</bdi>)</span>', owner) if owner else "",
    )


@register.filter
def initial(name: str) -> str:
    return names.own_name(str(name)).upper()[:1]


@register.simple_tag
def count_online_bots() -> int:
    return online_bots().count()
