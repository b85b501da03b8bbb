"""A site that moves to a path keeps its guests, and the links that it has stored."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.models import Notification
from games.services.notifications import inbox
from tests.notifications.steps import tell


@pytest.mark.parametrize("prefix", ["/hearts", "/games"])
def test_a_stored_link_follows_the_site(ann, move_to, prefix):
    tell(ann, "before", url=reverse("table", args=["before"]))
    move_to(prefix)
    tell(ann, "after", url=reverse("table", args=["after"]))
    links = Notification.objects.order_by("pk").values_list("url", flat=True)
    assert list(links.all()) == [f"{prefix}/games/before/", f"{prefix}/games/after/"]

    inbox.mark_read(player_id=ann.pk, url=f"{prefix}/games/before/")
    move_to("")
    assert list(links.filter(is_read=False)) == ["/games/after/"]


def test_a_guest_stays_signed_in_under_a_cookie_of_another_name(db, client, move_to):
    table = client.post("/play/").url
    earlier = set(client.cookies)
    move_to("/hearts")
    response = client.get(f"/hearts{table}")
    assert response.wsgi_request.user == User.objects.get()
    (session,) = (each for name, each in response.cookies.items() if name.startswith("sessionid"))
    assert session["path"] == "/hearts"
    assert session.key not in earlier


@pytest.mark.parametrize(
    ("asked", "reached"), [("/hearts/lobby/", "/hearts/lobby/"), ("/blog/", "/hearts/")]
)
def test_a_device_link_leads_to_a_page_of_the_site(db, client, move_to, asked, reached):
    move_to("/hearts")
    client.post("/hearts/play/")
    link = client.post("/hearts/accounts/device/", {"next": asked}).context["link"].address
    assert Client().post(link).url == reached
