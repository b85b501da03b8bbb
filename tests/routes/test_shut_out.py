"""Every socket, and the way back in, for those whom the site keeps out."""

from contextlib import ExitStack

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed

from accounts.models import User
from games.live.sockets.base import Closed
from games.models import Game
from tests.routes.test_access import path_for
from tests.routes.walk import socket_routes
from tests.support.client import PATIENCE, Visitor
from tests.support.people import PASSWORD, person
from tests.support.tables import room

PRESENCE = "/presence/socket/"


def member(server, name):
    visitor = Visitor(server)
    visitor.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    return visitor


def socket_paths(token):
    return [path_for(route, {"token": token}) for route in socket_routes() if route]


def close_code(socket, frames=0):
    """Why it closed, if it did before more than so many frames came."""
    try:
        for _ in range(frames + 1):
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.code
    return None


def refusals(visitor, token):
    with ExitStack() as stack:
        return {close_code(stack.enter_context(visitor.socket(p))) for p in socket_paths(token)}


def test_going_private_closes_every_socket_without_an_account(start_server):
    server = start_server()
    root, guest, stranger = member(server, "Root"), Visitor(server), Visitor(server)
    server.db.query("UPDATE accounts_user SET is_staff = ?, is_superuser = ?", True, True)
    token = guest.press("/play/friend/")
    with ExitStack() as stack:
        watching = stack.enter_context(root.at(token))
        outsiders = [
            stack.enter_context(visitor.socket(path))
            for visitor in (guest, stranger)
            for path in socket_paths(token)
            if visitor is guest or path != PRESENCE  # it is never open to someone with no identity
        ]
        assert {close_code(each) for each in outsiders} == {None}
        root.post("/admin/accounts/admission/1/change/", private="on")
        assert {close_code(each, frames=3) for each in outsiders} == {Closed.SESSION_ENDED}
        watching.send("sync")
        watching.until(lambda header: header.get("whole"))
    assert refusals(guest, token) == refusals(stranger, token) == {Closed.SESSION_ENDED}
    assert refusals(root, token) == {None}
    for path in ("/healthz", "/static/css/base.css"):
        stranger.get(path)
        assert (stranger.status, stranger.url) == (200, server.url + path)


def test_a_suspended_player_opens_no_socket(server):
    eve, token = member(server, "Suspended Eve"), Visitor(server).press("/play/friend/")
    suspension = "UPDATE accounts_user SET is_active = ?, suspended_for = ? WHERE username = ?"
    server.db.query(suspension, False, "Rude", "Suspended Eve")
    assert refusals(eve, token) == {Closed.SESSION_ENDED}


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_rooms_link_leads_to_signing_in_and_back(db, settings, method):
    settings.HEARTS_PRIVATE = True
    link = f"/join/{Game.objects.get(token=room(person('Ann'), start=False)).code}/"
    User.objects.create_user("Bob", "", PASSWORD)
    browser = Client(headers={"Referer": f"http://testserver{link}"})
    door = getattr(browser, method)(link).url
    assert "Ann" not in browser.get(door).text
    page = browser.post(door, {"username": "Bob", "password": PASSWORD}, follow=True)
    assert (page.request["PATH_INFO"], "Ann" in page.text) == (link, True)


def test_a_fragment_reloads_its_page_instead_of_showing_the_sign_in_form(db, settings):
    settings.HEARTS_PRIVATE = True
    assert Client().get("/history/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
