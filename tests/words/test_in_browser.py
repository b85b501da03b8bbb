"""Dates that scripts write, and long words and sentences on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import table
from tests.browser.test_review import site  # noqa: F401 (a fixture)
from tests.support.client import Visitor

LANGUAGES = ("en", "de", "es", "fr")
# Words whose letters are on more than one line.
BROKEN_WORDS = r"""nodes => nodes.flatMap(({firstChild: text}) =>
    [...text.data.matchAll(/\p{L}+/gu)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(word => word[0]))"""
IS_UNCOVERED = """node => {
    const {left, width, bottom} = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, bottom - 3));
}"""


def phone_of(visitor, new_page, locale):
    page = new_page(360, 640, locale=locale, timezone_id="UTC", reduced_motion="reduce")
    url = visitor.server.url
    page.context.add_cookies(
        [{"name": c.name, "value": c.value, "url": url} for c in visitor.cookies]
    )
    return page


def lines_of(locator):
    return len({round(each.bounding_box()["y"]) for each in locator.all()})


@pytest.mark.parametrize(
    ("browsers", "chosen", "written"),
    [
        ("en-US", "de", "01.02.2027, 15:04"),
        ("de-DE", "fr", "1er févr. 2027, 15:04"),
        ("en-GB", "en", "1 Feb 2027, 15:04"),
    ],
)
def test_a_date_follows_the_chosen_language(server, new_page, browsers, chosen, written):
    def with_a_time(route):
        answer = route.fetch(headers={"accept-language": chosen})
        time = '<time id="time" data-local datetime="2027-02-01T15:04:00Z"></time></main>'
        route.fulfill(response=answer, body=answer.text().replace("</main>", time))

    page = new_page(locale=browsers, timezone_id="UTC")
    page.route(f"{server.url}/pad/", with_a_time)
    page.goto(f"{server.url}/pad/")
    expect(page.locator("#time")).to_have_text(written)


@pytest.mark.parametrize(
    "others",
    [
        ("Bo", "Cy", "Di"),
        ("Bo", "Ann", "Cy", "Eve"),
        ("Bartholomew", "Christopher", "Wilhelmina", "Margarethe"),
    ],
)
@pytest.mark.slow
def test_the_pad_keeps_a_long_name_whole(server, new_page, others):
    page = new_page(360, 640)
    page.goto(f"{server.url}/pad/")
    for number, name in enumerate(("Maximiliane", *others), 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Start the pad").click()
    page.get_by_role("button", name=f"Rest of the hearts to {others[1]}").click()
    page.get_by_label(f"{others[0]} took the queen").check()
    page.get_by_role("button", name="Score round 1").click()
    expect(page.locator("#pad-board")).to_contain_text("Round 2")
    assert page.locator("main bdi:visible").evaluate_all(BROKEN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size({"width": 1440, "height": 900})
    assert page.locator("main bdi:visible").evaluate_all(BROKEN_WORDS) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_a_rooms_buttons_hide_no_player_and_tabs_keep_to_one_line(server, new_page, language):
    host = Visitor(server)
    token, code = host.open_room()
    for name in ("Bea", "Maximiliane"):
        Visitor(server).press(f"/join/{code}/", nickname=name)
    page = phone_of(host, new_page, language)
    page.goto(f"{server.url}/history/")
    tabs = lines_of(page.locator(".record-tabs a"))
    page.goto(f"{server.url}/games/{token}/")
    expect(table(page)).to_have_attribute("data-phase", "waiting")
    assert tabs == 1
    assert lines_of(page.locator(".room-actions > button")) == 1
    people = page.locator("#room .place:not(.place--free)")
    assert [each.evaluate(IS_UNCOVERED) for each in people.all()] == [True] * 3
    Visitor(server).press(f"/join/{code}/", nickname="Cal")
    expect(people).to_have_count(4)
    assert [each.evaluate(IS_UNCOVERED) for each in people.all()] == [True] * 4
