"""The ASGI application: HTTP goes to Django, and WebSockets to Channels."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from hearts_site.serving.page_handler import PageHandler
from hearts_site.serving.prefix import PrefixMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.live.sockets import routing  # noqa: E402
from hearts_site import urls  # noqa: E402
from hearts_site.doctor.probe import ProbeSocket  # noqa: E402
from hearts_site.serving.api_queue import ApiQueue  # noqa: E402

_probe = re_path(r"^doctor/socket/$", ProbeSocket.as_asgi())
_sockets = URLRouter([_probe, *routing.application.routes])
application = PrefixMiddleware(
    ProtocolTypeRouter({"http": ApiQueue(PageHandler()), "websocket": _sockets}),
    routes=[*urls.pages, *routing.application.routes],
)
