"""A variant and a kind of game that exist only here, added as CONTRIBUTING.md says."""

import pytest

from games.models.policy import POLICIES, Policy
from games.presenters import PRESENTERS, Presenter
from games.rules import DECK
from games.rules.variant import DEFINITIONS, Definition

NO_KINGS = Definition({card: 7 for card in DECK if card.rank == 13}, own_rules=("target",))


class NoKingsPresenter(Presenter):
    name = "no_kings"
    label = "No Kings"


@pytest.fixture(autouse=True)
def _toys(monkeypatch, transactional_db):
    monkeypatch.setitem(DEFINITIONS, "no_kings", NO_KINGS)
    monkeypatch.setitem(PRESENTERS, "no_kings", NoKingsPresenter)
    monkeypatch.setitem(POLICIES, "exam", Policy(label="Exam", counted=True, hints=False))
