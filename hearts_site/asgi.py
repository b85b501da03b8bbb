"""Pages go to Django and sockets to the live tables."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
pages = get_asgi_application()

from games.live import routing  # noqa: E402 (it imports models, so Django must be set up first)

application = ProtocolTypeRouter({"http": pages, "websocket": routing.application})
