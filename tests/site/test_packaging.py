"""The site as a host installs it: from a wheel, far from the checkout and the test tools."""

import json
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.client import Visitor
from tests.support.server import ROOT, Server, migrated_database

pytestmark = pytest.mark.packaging

UV = (sys.executable, "-m", "uv", "--quiet")


def run(*command):
    subprocess.run(command, cwd=ROOT, check=True)


@pytest.fixture
def installed_hearts(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        files = archive.namelist()
    assert len(files) == len(set(files))
    assert not [file for file in files if file.startswith("tests/")]
    run(*UV, "venv", "--python", sys.executable, tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    install = [*UV, "pip", "install", "--python", programs / "python"]
    run(*install, "--constraint", "requirements.txt", wheel)
    return programs / "hearts"


def test_an_installed_wheel_plays_a_game(installed_hearts, tmp_path, new_page):
    (data_dir := tmp_path / "data").mkdir()
    shutil.copy(migrated_database(), data_dir)  # A wheel that lacked a migration would refuse it.
    with Server(data_dir, program=[installed_hearts], prepared=False) as server:
        page = new_page()  # It fails the test if a static file is missing.
        page.goto(server.url)
        page.get_by_role("button", name="Play now").click()
        expect(page.locator("#hand [data-card]")).to_have_count(13)
        page.wait_for_load_state()
        page.close()

        player = Visitor(server)
        token = player.press("/play/")
        with player.at(token) as table:
            table.play_until()
        record = json.dumps(player.record(token))
    assert "Traceback" not in server.log

    replay = [installed_hearts, "replay", "-", "--json"]
    assert json.loads(subprocess.check_output(replay, input=record, text=True))["finished"]
