"""Every route of the API is walked with each kind of token, and with none."""

import re

import pytest
from django.db import transaction

from accounts.models import Admission, User
from accounts.services import moderation
from games.services.clubs import members
from tests.routes import api_rules as rules
from tests.routes.walk import api_routes
from tests.support.api import Api, refusal
from tests.support.bot_accounts import bot_of, token_of
from tests.support.server import ROOT


class Scene:
    def __init__(self, owner, outsider):
        self.bot = bot_of(owner)
        holders = {"owner": owner, "outsider": outsider, "bot": self.bot, "other_bot": bot_of()}
        self.apis = {role: Api(token_of(user)) for role, user in holders.items()}
        self.apis |= {role: Api() for role in rules.WITHOUT_TOKEN}
        self.apis["signed_in"].client.force_login(owner)
        game = self.apis["bot"].post("games", {"level": "easy"}).json()["id"]
        (turn,) = self.apis["bot"].get("turns").json()["turns"]
        self.move = {"turn": turn["turn"], "cards": turn["request"]["hand"][:8]}
        self.values = {"game": game, "club": members.create_club(founder=owner, name="Ours").slug}

    def outcome(self, role, route):
        """Whatever the request changes is undone."""
        api, (method, path) = self.apis[role], route.format(**self.values).split(" ")
        body = self.move if path.endswith("/moves") else {"level": "easy"}
        with transaction.atomic():
            response = api.get(path) if method == "GET" else api.post(path, body)
            transaction.set_rollback(True)
        assert not response.cookies
        return response.status_code if response.status_code < 400 else refusal(response)[1]

    def outcomes(self, roles=rules.ROLES):
        return {route: {role: self.outcome(role, route) for role in roles} for route in rules.API}


@pytest.fixture
def scene(ann, bob):
    return Scene(ann, bob)


def test_every_route_has_a_rule():
    assert api_routes() == rules.API.keys()


def test_the_manual_lists_every_route():
    listed = re.findall(r"`((?:GET|POST) [\w/]+)`", (ROOT / "docs" / "api.md").read_text())
    real = api_routes() - {"GET ", "GET docs", "GET openapi.json"}
    assert set(listed) == {each.format(game="ID", club="SLUG") for each in real}


def test_each_route_keeps_to_its_rule(scene):
    assert scene.outcomes() == rules.API


def test_a_private_site_answers_only_tokens(scene):
    Admission.objects.create(pk=1, private=True)
    assert scene.outcomes() == rules.ON_A_PRIVATE_SITE


@pytest.mark.parametrize("who", ["bot", "owner", "owner alone"])
def test_the_suspended_and_their_bots_get_nothing(scene, ann, who):
    if who == "owner alone":  # The API must not rely on the bots being suspended too.
        User.objects.filter(pk=ann.pk).update(is_active=False)
    else:
        moderation.suspend(user=scene.bot if who == "bot" else ann, reason="Rude")
    shut_out = ["bot"] if who == "bot" else ["bot", "owner"]
    for route, found in scene.outcomes(shut_out).items():
        stated = rules.API[route]["stranger"]
        assert found == dict.fromkeys(shut_out, "suspended" if stated == "no_token" else stated)
