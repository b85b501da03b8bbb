"""A filter that translates a keyboard shortcut."""

from django import template

from games.words.keys import KEYS

register = template.Library()


@register.filter
def key(english: str) -> str:
    """The active language's shortcut key for the action that has this key in English."""
    return str(KEYS[english])
