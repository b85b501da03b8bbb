"""Planning and answering a night, through a real server."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.test_site_pages import check

from .test_in_browser import found_club


@pytest.mark.slow
def test_a_night_is_planned_answered_and_announced_by_a_server_that_was_down(
    start_server, new_page
):
    new_page.allow_errors("Failed to load resource", "htmx:(sendError|afterRequest)", "WebSocket")
    server = start_server()
    ann, bob = (new_page(360, 640, timezone_id=zone) for zone in ("Asia/Tokyo", "UTC"))
    bob.goto(found_club(ann, server))
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join").click()

    ann.get_by_role("link", name="Plan a night").click()
    ann.get_by_label("Date and time").fill(f"{datetime.now(UTC) + timedelta(days=3):%F}T19:30")
    ann.get_by_label("Repeats").select_option("weekly")
    ann.get_by_role("button", name="Set the night").click()
    expect(ann.locator("#nights")).to_contain_text("at 19:30 (Asia/Tokyo)")
    expect(bob.locator("#next-night time")).to_contain_text("10:30")
    bob.get_by_role("button", name="Yes").click()
    expect(ann.locator(".night-row").first).to_contain_text("Coming (1) Bob")
    check(ann)
    check(bob)

    server.stop()
    now = f"{datetime.now(UTC):%F %T}"
    server.db.query("UPDATE games_night SET starts_at = ? WHERE id = 1", now)
    server.db.query("UPDATE games_schedule SET due_at = ?", now)
    server.start()
    bob.goto(f"{server.url}/notifications/")
    expect(bob.locator("main")).to_contain_text("is starting", timeout=30_000)
