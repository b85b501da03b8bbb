"""The site's display name: `HEARTS_SITE_NAME`, or the translation of "Hearts"."""

from django.conf import settings
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext


def site_name() -> str:
    return str(settings.HEARTS_SITE_NAME or pgettext("site name", "Hearts"))


def _admin_name() -> str:
    return gettext("%(site)s administration") % {"site": site_name()}


admin_name = lazy(_admin_name, str)()
