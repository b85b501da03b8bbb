"""A request arrives with or without the prefix."""

import asyncio

import pytest

from games.live.sockets import routing
from hearts_site import urls
from hearts_site.serving.prefix import PrefixMiddleware, is_ambiguous


def routed(kind, path):
    seen = []

    async def application(scope, receive, send):
        seen.append(scope["path"])

    middleware = PrefixMiddleware(application, [*urls.pages, *routing.application.routes])
    asyncio.run(middleware({"type": kind, "path": path}, None, None))
    return seen[0]


@pytest.mark.parametrize("prefix", ["/hearts", "/games", "/games/hearts", "/lob"])
def test_a_proxy_may_strip_the_prefix_or_pass_it_on(move_to, prefix):
    move_to(prefix)
    for page in ("/", "/lobby/", "/games/a1B2/", "/static/js/csrf.js", "/healthz"):
        for sent in (page, f"/{page}", prefix + page):
            assert routed("http", sent) == prefix + page
    for socket in ("/games/a1B2/socket/", "/presence/socket/"):
        assert routed("websocket", socket) == routed("websocket", prefix + socket) == socket
    assert not is_ambiguous()


def test_a_prefix_that_is_also_a_page_means_home(move_to):
    move_to("/play")
    assert routed("http", "/play/") == "/play/"
    assert is_ambiguous()


def test_the_prefix_alone_leads_home(db, client, move_to):
    move_to("/hearts")
    assert client.get(routed("http", "/hearts")).url == "/hearts/"
