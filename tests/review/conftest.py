import pytest

from games.bots import analysis


@pytest.fixture(autouse=True)
def _few_worlds(monkeypatch):
    monkeypatch.setattr(analysis, "WORLDS", range(48, 49))
