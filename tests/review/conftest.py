import pytest

from games.bots.review import analysis


@pytest.fixture(autouse=True)
def _few_worlds(monkeypatch):
    monkeypatch.setattr(analysis, "WORLDS", range(48, 49))


@pytest.fixture
def unasked(settings):
    """As on a real site. Other tests are spared the work."""
    settings.HEARTS_AUTO_REVIEW = True
