"""The API's own URLconf. Its paths are relative to /api/v1/."""

from django.urls import path
from ninja import NinjaAPI

from games.api import account, play
from games.api.auth import reader
from games.api.errors import handle_errors

api = NinjaAPI(title="Hearts", version="1", auth=reader, openapi_url=None, urls_namespace="api")
handle_errors(api)
for module in (account, play):
    api.add_router("", module.router)

urlpatterns = [path("", api.urls)]
