"""A variant and a kind of game that exist only here, added as CONTRIBUTING.md says."""

import pytest

from games.models.policy import POLICIES, Policy
from games.presenters import PRESENTERS, Presenter
from games.rules import DECK, Scoreboard
from games.rules.variant import DEFINITIONS, Definition


class NoKings(Definition):
    name = "no_kings"
    own_rules = ("target",)

    def opening(self, rules):
        return Scoreboard(rules, totals=(0,) * rules.seats)

    def values(self, rules):
        return {card: 7 for card in DECK if card.rank == 13}


class NoKingsPresenter(Presenter):
    name = NoKings.name
    label = "No Kings"


@pytest.fixture(autouse=True)
def _toys(monkeypatch, transactional_db):
    monkeypatch.setitem(DEFINITIONS, NoKings.name, NoKings())
    monkeypatch.setitem(PRESENTERS, NoKings.name, NoKingsPresenter)
    monkeypatch.setitem(POLICIES, "exam", Policy(label="Exam", counted=True, hints=False))
