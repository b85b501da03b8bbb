"""The doctor's findings and cures in templates."""

import re

from django import template
from django.http import HttpRequest
from django.utils.html import escape
from django.utils.safestring import SafeString

from hearts_site.doctor import checks, cures
from hearts_site.doctor.findings import Finding

register = template.Library()


@register.inclusion_tag("admin/_checks.html")
def quick_checks(request: HttpRequest) -> dict[str, list[Finding] | bool]:
    return {**checks.for_page(request, slow=False), "is_partial": True}


@register.inclusion_tag("site/_cure.html")
def shared_address_cure() -> dict[str, object]:
    return {"cure": cures.PROXIES}


@register.filter
def with_code(text: object) -> SafeString:
    """Escape the text, and show what is between backticks as code."""
    return SafeString(re.sub("`(.+?)`", r"<code>\1</code>", escape(str(text))))
