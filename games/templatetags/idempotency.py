from django import template
from django.utils.crypto import get_random_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def idempotency_key() -> SafeString:
    """Render the hidden field that an `@idempotent` view needs in its form."""
    return format_html('<input type="hidden" name="press" value="{}">', get_random_string(22))
