"""A tag for the identifier of the running version of the code."""

from django import template

from games.live.runtime import identity

register = template.Library()


@register.simple_tag
def build_id() -> str:
    return identity.build_id()
