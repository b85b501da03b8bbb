"""Every route is walked as a stranger, a guest, a player, a spectator and staff."""

import re
from contextlib import ExitStack
from datetime import date, datetime, time
from http.cookies import SimpleCookie
from itertools import product
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import Admission, Invitation, User
from accounts.services import devices, moderation
from accounts.services.guests import BACKEND
from games.models import Game, LadderContest, Round, today
from games.rules import QUEEN_OF_SPADES, Rules
from games.rules.pad import Taken
from games.services.clubs import members, schedule
from games.services.core.reading import read_table
from games.services.duplicate import challenges
from games.services.ladder import contests
from games.services.pad import add_round, start_pad
from tests.history.games import play, solo_game
from tests.routes import rules
from tests.routes.walk import page_routes, socket_routes
from tests.support.bot_accounts import bot_of
from tests.support.client import PATIENCE, Line, Visitor
from tests.support.people import person
from tests.support.server import ROOT
from tests.support.tables import room

_PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
FIELDS_OF_FORM_CLASSES = ("username", "password", "password1", "email", "nickname", "page")
URLENCODED = "application/x-www-form-urlencoded"
ADMIN_ROUTES = [route for route in page_routes() if route.startswith("admin/")]

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")


def path_for(route, values):
    return "/" + re.sub(r"[$^]", "", _PARAMETER.sub(lambda m: str(values[m[1] or m[2]]), route))


class Scene:
    def __init__(self):
        self.people = {
            "stranger": None,
            "guest": User.objects.create_guest(),
            "player": person("Ann"),
            "spectator": person("Cat"),
            "staff": User.objects.create_superuser("Root"),
        }
        table = read_table(room(self.people["player"], person("Bob")))
        self.game = table.game
        self.client, self.cookies = Client(), {"stranger": {}}
        for role in rules.ROLES[1:]:
            self.client.cookies = SimpleCookie()
            self.client.force_login(self.people[role], BACKEND)
            self.cookies[role] = {name: each.value for name, each in self.client.cookies.items()}
        self.hands = Round.objects.get().hands.split("/")
        pad = start_pad(owner=self.people["player"], rules=Rules(), names="ABCD")
        add_round(key=pad.key, after=0, taken=Taken((1, 2, 3, 7), {QUEEN_OF_SPADES: 0}))
        club = members.create_club(founder=self.people["player"], name="Thursday")
        first = datetime.combine(date(timezone.now().year + 2, 1, 1), time(19))
        schedule.plan(
            club=club, by=self.people["player"].pk, first=first, zone="UTC", repeat="never"
        )
        club.memberships.update(calendar_key="the-key-of-a-calendar")
        challenge = challenges.send(
            game=play(solo_game(self.people["player"])), player_id=self.people["player"].pk
        )
        contests.start(contest=(contest := LadderContest(name="Open")))
        self.values = {
            "secret": devices.create_link(guest=self.people["guest"], destination="/"),
            "link_token": self.people["player"].friend_links.create().token,
            "invitation_id": table.game.invitations.create(
                sender=self.people["player"], recipient=self.people["spectator"]
            ).pk,
            "slug": club.slug,
            "night_id": club.nights.get().pk,
            "calendar_key": "the-key-of-a-calendar",
            "invitation": club.invitation,
            "challenge_token": challenge.token,
            "key": pad.key,
            "pad_token": pad.token,
            "bot_id": (bot := bot_of(self.people["player"])).pk,
            "token_id": bot.api_tokens.get().pk,
            "saved_id": self.people["player"].saved_rules.create(name="Ours", house_rules={}).pk,
            "contest_id": contest.pk,
            "entry_id": contest.entries.create(bot=bot).pk,
            "game": "spot",
            "lesson": "ducking",
            "round_id": 1,
            "token": table.game.token,
            "code": table.game.code,
            "name": "Ann",
            "day": today().date,
            "language": "en",
            "build": "any",
            "uidb64": "MQ",
            "number": 1,
            "app_label": "games",
            "url": "x/",
            "id": self.people["spectator"].pk,
            "content_type_id": 1,
        }
        self.invitation = Invitation.objects.create()
        self.object_ids = {
            "games/game": table.game.pk,
            "games/pad": pad.pk,
            "accounts/apitoken": self.values["token_id"],
            "games/savedrules": self.values["saved_id"],
            "games/laddercontest": contest.pk,
            "games/club": club.pk,
            "games/challenge": challenge.pk,
            "accounts/user": self.values["id"],
            "accounts/invitation": self.invitation.pk,
        }

    def outcome(self, role, method, route, form="", **values):
        """Whatever the request changes is undone."""
        object_id = next((pk for name, pk in self.object_ids.items() if name in route), 1)
        if route.startswith("accounts/invitation/"):
            values.setdefault("token", self.invitation.token)
        path = path_for(route, {**self.values, "object_id": object_id, **values})
        self.client.cookies = SimpleCookie(self.cookies[role])
        with transaction.atomic():
            if method == "get":
                response = self.client.get(path, QUERY_STRING=form)
            else:
                response = self.client.post(path, form, URLENCODED)
            body = b"".join(response).decode(errors="replace")
            if role != "player" and route not in rules.LET_OTHERS_IN:
                assert Game.objects.filter(pk=self.game.pk, version=self.game.version), route
            transaction.set_rollback(True)
        assert not [hand for hand in self.hands[role == "player" :] if hand in body]
        if role != "player" and self.values["token"] in path:
            assert self.values["code"] not in body
        if role != "player" and self.values["invitation"] not in path:
            assert self.values["invitation"] not in body
        if role != "player" and self.values["key"] not in path:
            assert self.values["key"] not in body
        if role != "player":
            assert self.values["calendar_key"] not in body or "calendar/" in path
        if response.status_code in (301, 302):
            return rules.SIGN_IN if "/login/" in response["Location"] else rules.DONE
        return {200: rules.SHOWN, 204: rules.DONE}.get(
            response.status_code, str(response.status_code)
        )

    def outcomes(self, method, route):
        return {role: self.outcome(role, method, route) for role in rules.ROLES}


@pytest.fixture
def scene(db, settings):
    settings.HEARTS_METRICS_TOKEN = "known to no browser"
    return Scene()


def test_every_route_has_a_rule():
    assert set(page_routes()) - set(ADMIN_ROUTES) == rules.PAGES.keys()
    assert set(socket_routes()) == rules.SOCKETS.keys()


def test_each_page_keeps_to_its_rule(scene):
    found, stated = {}, {}
    for route, rule in rules.PAGES.items():
        for method, expected in rule._asdict().items():
            found[method, route] = scene.outcomes(method, route)
            stated[method, route] = rules.only(expected) if isinstance(expected, str) else expected
    assert found == stated


def stated_outcome(route, method, role):
    expected = getattr(rules.PAGES[route], method)
    return expected if isinstance(expected, str) else expected[role]


@pytest.mark.parametrize("by", ["setting", "switch"])
def test_a_private_site_is_for_accounts(scene, settings, by):
    settings.HEARTS_PRIVATE = by == "setting"
    Admission.objects.create(pk=1, private=by == "switch")
    for route, method in product(rules.PAGES, ("get", "post")):
        for role in ("stranger", "guest"):
            is_open = route in rules.OPEN_ON_A_PRIVATE_SITE
            stated = stated_outcome(route, method, role) if is_open else rules.SIGN_IN
            assert scene.outcome(role, method, route) == stated, (route, method, role)
        if by == "switch" and route != "accounts/signup/":
            stated = stated_outcome(route, method, "player")
            assert scene.outcome("player", method, route) == stated, (route, method)
    assert scene.outcome("player", "post", "accounts/signup/") == rules.FORBIDDEN
    for route in ADMIN_ROUTES:
        stated = rules.SHOWN if route in rules.OPEN_ON_A_PRIVATE_SITE else rules.SIGN_IN
        assert scene.outcome("stranger", "get", route) == stated, route


def test_a_suspended_player_is_shown_nothing(scene):
    moderation.suspend(user=scene.people["spectator"], reason="Rude")
    for route, method in product(rules.PAGES, ("get", "post")):
        is_open = route in rules.OPEN_TO_THE_SUSPENDED
        stated = stated_outcome(route, method, "stranger") if is_open else rules.FORBIDDEN
        assert scene.outcome("spectator", method, route) == stated, (route, method)


@pytest.mark.slow
def test_all_of_the_admin_panel_but_its_door_is_for_staff(scene):
    for route in ADMIN_ROUTES:
        for method in ("get", "post"):
            outcomes = scene.outcomes(method, route)
            assert outcomes.pop("staff") != rules.SIGN_IN, (method, route)
            assert set(outcomes.values()) == {rules.ADMIN_DOORS.get(route, rules.SIGN_IN)}, route


def test_staff_with_no_permission_see_no_rows(scene):
    User.objects.filter(is_staff=True).update(is_superuser=False)
    shown = {route for route in ADMIN_ROUTES if scene.outcome("staff", "get", route) == rules.SHOWN}
    assert shown == rules.ADMIN_FOR_ANY_STAFF


@pytest.mark.parametrize("odd", ["%00", "9" * 30, "%F0%9F%82%A1"])
def test_an_odd_value_in_a_path_breaks_nothing(scene, odd):
    values = dict.fromkeys([*scene.values, "object_id"], odd)
    for route in filter(_PARAMETER.search, rules.PAGES):
        for method in ("get", "post"):
            assert scene.outcome("player", method, route, **values) != "500"


@pytest.mark.parametrize("odd", ["a\0b", "9" * 5000], ids=["nul", "long"])
@pytest.mark.slow
def test_odd_text_in_every_field_breaks_nothing(scene, odd):
    """PostgreSQL refuses text that SQLite would store."""
    templates = "".join(file.read_text() for file in (ROOT / "templates").rglob("*.html"))
    names = {*re.findall(r' name="(\w+)"', templates), *FIELDS_OF_FORM_CLASSES}
    fields = urlencode(dict.fromkeys(names, odd))
    searches = [route for route in ADMIN_ROUTES if re.fullmatch(r"admin/\w+/\w+/", route)]
    for route in searches:
        assert scene.outcome("staff", "get", route, urlencode({"q": odd})) != "500"
    for route, rule in rules.PAGES.items():
        if rule.get != rules.NO_METHOD:
            assert scene.outcome("player", "get", route, fields) != "500"
        if rule.post != rules.NO_METHOD:
            assert scene.outcome("guest", "post", route, fields) != "500"


def test_each_socket_keeps_to_its_rule(server):
    people = {role: Visitor(server) for role in rules.ROLES}
    people["guest"].press("/play/friend/")
    for role in ("player", "spectator", "staff"):
        password = "long enough to pass"
        fields = {"username": f"walking {role}", "password1": password, "password2": password}
        people[role].post("/accounts/signup/", **fields)
    promotion = "UPDATE accounts_user SET is_staff = ?, is_superuser = ? WHERE username = ?"
    server.db.query(promotion, True, True, "walking staff")
    token = people["player"].press("/play/")

    def outcome(visitor, route):
        with ExitStack() as stack:
            try:
                socket = stack.enter_context(visitor.socket(path_for(route, {"token": token})))
            except InvalidStatus as refusal:
                return str(refusal.response.status_code)
            if "token" not in route:
                try:
                    return socket.recv(PATIENCE) and rules.SHOWN
                except ConnectionClosed:
                    return rules.CLOSED
            line = Line(socket)
            if line.hand:
                return rules.PLAYS
            line.send("pass", value="2C 3C 4C")
            assert line.refusal() == "You are not seated at this table"
            return rules.SHOWN

    for route, stated in rules.SOCKETS.items():
        assert {role: outcome(visitor, route) for role, visitor in people.items()} == stated
