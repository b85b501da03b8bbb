"""The site as a host installs it: from a wheel, far from the checkout and the test tools."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.packaging

PLAYABLE = '#table[data-phase="play"] #hand [data-card]:not([aria-disabled="true"])'


def run(*command):
    subprocess.run(command, cwd=ROOT, check=True)


@pytest.fixture
def installed_hearts(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "--quiet", "--constraint", "requirements.txt", wheel)
    return programs / "hearts"


def test_an_installed_wheel_plays_some_tricks(installed_hearts, tmp_path, new_page):
    with Server(tmp_path / "data", program=[installed_hearts], prepared=False) as server:
        page = new_page(reduced_motion="reduce")
        page.goto(server.url)
        page.get_by_role("button", name="Play now").click()
        hand = page.locator("#hand [data-card]")
        expect(hand).to_have_count(13)
        for place in range(3):
            hand.nth(place).press("Enter")
        page.get_by_role("button", name="Pass").click()
        for held in (12, 11, 10):
            page.locator(PLAYABLE).last.press("Enter")
            expect(hand).to_have_count(held)
        page.close()
    assert "Traceback" not in server.log
