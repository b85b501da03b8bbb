"""The cures for a misconfigured proxy, shared by the doctor, the log and the error pages."""

from django.utils.translation import gettext_lazy as _

OTHER_NAME = _(
    "To use another name, change `HEARTS_ORIGIN`. A proxy must pass the `Host` header unchanged."
)
HOST_CHANGED = _(
    "Set `HEARTS_ORIGIN` to the address that players open, and behind a proxy `HEARTS_PROXIES=1`. "
    "The proxy must pass the `Host` header unchanged."
)
HTTPS = _("Set `HEARTS_ORIGIN` to the site’s https address, and `HEARTS_PROXIES=1`.")
FORWARDED_PROTO = _(
    "The proxy must send `X-Forwarded-Proto: https`. "
    "In nginx: `proxy_set_header X-Forwarded-Proto $scheme`."
)
PROXIES = _(
    "Set `HEARTS_PROXIES` to the number of proxies, usually 1, "
    "and let only the proxy reach the site’s port."
)
WEBSOCKETS = _(
    "Switch on WebSockets in the proxy or tunnel. In nginx: `proxy_http_version 1.1`, "
    "and `proxy_set_header` for `Upgrade`, `Connection` and `Host`."
)
SECURITY_HEADERS = _(
    "The site sends its own security headers. Remove the proxy’s `Content-Security-Policy`, "
    "`Referrer-Policy` and `Clear-Site-Data`, and let it pass cookies unchanged."
)
