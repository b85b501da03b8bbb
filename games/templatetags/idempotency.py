from django import template
from django.utils.crypto import get_random_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def press_key() -> SafeString:
    """For a form whose view is `counts_once`. static/js/press.js renews it after Back."""
    return format_html('<input type="hidden" name="press" value="{}">', get_random_string(22))
