"""Every route of the site, as the URLconf and the sockets' router spell it."""

import re

from django.urls import get_resolver

from games.api import ROOT
from games.api import urls as api_urls
from games.api.description import describe
from games.live.sockets import routing


def page_routes(patterns=None, prefix=""):

    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if hasattr(each, "url_patterns"):
            yield from page_routes(each.url_patterns, route)
        else:
            yield route


def socket_routes():
    return [str(each.pattern) for each in routing.application.routes]


def api_routes():
    """Such as "GET games/{game}". Those that the description leaves out take only GET."""
    paths = describe(api_urls.api)["paths"]
    methods = {path.partition(ROOT)[2]: list(operations) for path, operations in paths.items()}
    routes = {re.sub("<(.*?)>", r"{\1}", route) for route in page_routes(api_urls.urlpatterns)}
    return {f"{each.upper()} {route}" for route in routes for each in methods.get(route, ["get"])}
