"""The ASGI application: HTTP goes to Django, and WebSockets to Channels."""

import os

import django
from channels.routing import ProtocolTypeRouter

from hearts_site.serving.page_handler import PageHandler
from hearts_site.serving.prefix import PrefixMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.live.sockets import routing  # noqa: E402
from hearts_site import urls  # noqa: E402

application = PrefixMiddleware(
    ProtocolTypeRouter({"http": PageHandler(), "websocket": routing.application}),
    routes=[*urls.pages, *routing.application.routes],
)
