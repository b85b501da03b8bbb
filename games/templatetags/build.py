from django import template

from games.live.runtime import identity

register = template.Library()


@register.simple_tag
def build_id() -> str:
    return identity.build_id()
