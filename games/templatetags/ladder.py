"""Tags and filters for the bot ladder."""

from django import template

from games import words
from games.services.ladder import contests
from games.words.rules import level_name

register = template.Library()
register.simple_tag(contests.is_on, name="ladder_is_on")
register.filter(level_name)


@register.filter
def margin(value: float) -> str:
    """Write a mean margin with its sign and two decimals."""
    rounded = round(value, 2)
    return {1: "+", 0: "", -1: "−"}[(rounded > 0) - (rounded < 0)] + words.number(abs(rounded), 2)
