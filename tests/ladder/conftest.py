from hashlib import sha256
from random import Random

import pytest

from accounts import bot_presence
from games.models.ladder.contests import LadderContest
from games.services.ladder import contests
from tests.support.bot_accounts import bot_of


@pytest.fixture(autouse=True)
def _quick_and_seeded(request, monkeypatch):
    """Only levels with no search play, and the seats and moves are the same each time."""
    monkeypatch.setattr("games.models.ladder.contests.COMPANIES", ("medium", "easy"))
    monkeypatch.setattr(contests, "REFERENCE_LEVELS", ("easy",))
    monkeypatch.setattr("games.services.ladder.dealing._rng", Random(request.node.name))
    seed = sha256(request.node.name.encode())  # in place of a game's token, which is random
    monkeypatch.setattr("games.models.ladder.deals.salted_hmac", lambda *_, **__: seed)
    monkeypatch.setattr(bot_presence, "memory", {})


@pytest.fixture
def contest(db):
    made = LadderContest(name="Class of 27", deals_each=4)
    contests.start(contest=made)
    return made


@pytest.fixture
def alpha(ann):
    return bot_of(ann, "alpha", online=True)


@pytest.fixture
def beta(bob):
    return bot_of(bob, "beta", online=True)
