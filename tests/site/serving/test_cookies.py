"""Sites that share a host name, and so a browser's cookies."""

from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support.client import Line, Visitor
from tests.support.server import Server, copy_prepared_data


def seat_at(visitor, server, token):
    """The seat that a browser gets, which loads the page and then sends every cookie it has."""
    visitor.server = server
    visitor.get(f"/games/{token}/")
    return seat_on_socket(visitor, token)


def seat_on_socket(visitor, token):
    cookies = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in visitor.cookies)}
    address = f"{visitor.server.url.replace('http', 'ws')}/games/{token}/socket/"
    with Line(connect(address, additional_headers=cookies, proxy=None).__enter__()) as line:
        return line.state["seat"]


def jar(visitor):
    return {cookie.name: cookie.value for cookie in visitor.cookies}


def test_two_sites_change_none_of_each_others_cookies(server, start_server):
    other, ann = start_server(), Visitor(server)
    ann.post("/accounts/preferences/", felt="plum")
    first = ann.press("/play/")
    before = jar(ann)
    assert {name.partition("_")[0] for name in before} >= {"sessionid", "csrftoken", "preferences"}
    ann.server = other
    assert 'data-felt="plum"' not in ann.get("/")
    second = ann.press("/play/")
    assert seat_at(ann, other, second) == 0
    ann.post("/accounts/logout/")
    assert jar(ann).items() >= before.items()
    assert seat_at(ann, server, first) == 0


def test_a_cookie_with_the_plain_name_is_taken_over_and_left_unchanged(server):
    ann, upgraded = Visitor(server), Visitor(server)
    token = ann.press("/play/")
    upgraded.adopt(ann.cookie("sessionid"))
    assert seat_on_socket(upgraded, token) == 0  # A table left open during the upgrade.
    upgraded.get("/")
    assert jar(upgraded)["sessionid"] == ann.cookie("sessionid")
    upgraded.cookies.clear("127.0.0.1", "/", "sessionid")
    assert seat_at(upgraded, server, token) == 0


def test_signing_out_does_not_bring_back_an_earlier_session(server):
    earlier, ann = Visitor(server), Visitor(server)
    token = earlier.press("/play/")
    ann.press("/play/")
    own = list(ann.cookies)
    ann.adopt(earlier.cookie("sessionid"))
    for cookie in own:
        ann.cookies.set_cookie(cookie)
    ann.post("/accounts/logout/")
    assert seat_at(ann, server, token) is None


@pytest.mark.slow
def test_a_guest_outlasts_a_trial_copy_and_a_change_of_port(tmp_path):
    copy_prepared_data(tmp_path)
    with Server(tmp_path, prepared=False) as real:
        ann = Visitor(real)
        token = ann.press("/play/")
        copy = Path(real.run("backup").strip())
        with Server(copy, {"HEARTS_DEBUG": "1"}, prepared=False) as trial:
            assert seat_at(ann, trial, token) == 0
            ann.post("/accounts/logout/")
            assert seat_at(ann, trial, ann.press("/play/")) == 0
        assert seat_at(ann, real, token) == 0
    with Server(tmp_path, prepared=False) as moved:
        assert seat_at(ann, moved, token) == 0
