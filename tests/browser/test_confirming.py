"""Remove and Block ask before they act."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import open_room
from tests.support.client import Visitor
from tests.support.server import ROOT


def test_no_socket_action_relies_on_hx_confirm():
    templates = "".join(path.read_text() for path in ROOT.glob("templates/**/*.html"))
    senders = re.findall(r"<[^<]*ws-send[^<]*", templates)
    assert senders
    assert [tag for tag in senders if "hx-confirm" in tag] == []


@pytest.mark.slow
def test_remove_and_block_wait_for_a_yes(server, new_page):
    page = new_page(360, 640)
    code = open_room(page, server.url)
    for name in ("Flo", "Gus"):
        Visitor(server).press(f"/join/{code}/", nickname=name)
    dialog = page.get_by_role("alertdialog")

    def answer(button, question, reply):
        button.click()
        expect(dialog).to_contain_text(question)
        dialog.get_by_role("button", name=reply).click()

    answer(page.get_by_role("button", name="Remove Flo"), "Remove Flo?", "Cancel")
    answer(page.get_by_role("button", name="Remove Gus"), "Remove Gus?", "Remove")
    expect(page.locator("#room")).not_to_contain_text("Gus")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Players").click()
    answer(page.locator("#block-1"), "Block Flo?", "Cancel")
    answer(page.locator("#block-1"), "Block Flo?", "Block")
    expect(page.locator("#person-1")).to_contain_text("Blocked")
    page.locator("#manage-1").click()
    answer(page.locator("#eject-1"), "Remove Flo?", "Remove")
    expect(page.locator("#people")).not_to_contain_text("Flo")
