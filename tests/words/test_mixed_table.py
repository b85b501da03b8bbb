"""Four people at one table, each reading another language on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import OPEN_CARDS, next_decision, play_by_itself, ready
from tests.history.test_on_a_phone import HARD_TO_READ
from tests.routes import rules
from tests.routes.test_access import path_for
from tests.words.test_pseudo_language import NOT_PAGES, member

HAND = {"en": "Your hand", "de": "Dein Blatt", "es": "Tu mano", "fr": "Ta main"}
SPILLS = """() => [...document.querySelectorAll("body *")].filter(each => {
    const {left, right, width} = each.getBoundingClientRect();
    const ownText = [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim());
    if (!ownText || width < 2 || !each.checkVisibility() || each.closest(".visually-hidden"))
        return false;
    for (let box = each; box; box = box.parentElement)
        if (box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX == "auto")
            return false;
    const isBox = each instanceof HTMLElement && getComputedStyle(each).display != "inline";
    const overflows = isBox && each.scrollWidth > each.clientWidth + 2;
    return left < -1 || right > innerWidth + 1 || overflows;
}).map(each => each.outerHTML.slice(0, 120))"""


def phone_of(visitor, language, new_page):
    page = new_page(360, 640, locale=language, reduced_motion="reduce")
    session = {"name": "sessionid", "value": visitor.cookie("sessionid"), "url": visitor.server.url}
    page.context.add_cookies([session])
    return page


def cut(page):
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return ["the page"] * too_wide + page.evaluate(SPILLS)


def every_page(page, server, token):
    for route in sorted(rules.PAGES.keys() - NOT_PAGES):
        is_known = "." not in route and set(re.findall(r"(\w+)>", route)) <= {"token"}
        is_known &= not route.endswith(("/analysis/", "/retry/", "/settings/"))  # these lead on
        url = is_known and server.url + path_for(route, {"token": token})
        if url and (answer := page.request.get(url)).ok and "<html" in answer.text():
            yield url


def faults_at(page, url):
    page.goto(url)
    return cut(page) + page.evaluate(HARD_TO_READ)


def switch(page, language):
    page.locator('[data-opens="menu-dialog"]').click()
    page.locator(".language-switch summary").click()
    page.locator(f'.language-switch [value="{language}"]').click()
    expect(page.locator("#hand")).to_have_attribute("aria-label", HAND[language])
    ready(page)


def play_the_round(pages):
    for page in pages:
        for card in page.locator(OPEN_CARDS).all()[:3]:
            card.press("Enter")
        page.keyboard.press(page.locator("#keys-dialog kbd").nth(6).text_content())  # for Pass
        play_by_itself(page)
    expect(pages[0].locator("#again")).to_be_visible(timeout=180_000)


@pytest.mark.slow
def test_one_table_in_four_languages(start_server, new_page):
    server = start_server(HEARTS_PACE="0.001")
    people = {language: member(server, f"Reader {language}") for language in HAND}
    token, code = people["en"].open_room(clocks="none", max_rounds=1)
    pages, fetched = {}, set()
    for language, person in people.items():
        if language != "en":
            person.press(f"/join/{code}/")
        page = pages[language] = phone_of(person, language, new_page)
        page.on("request", lambda request, own=language: fetched.add((own, request.url)))
        page.goto(f"{server.url}/games/{token}/")
        assert cut(ready(page)) == []
    pages["en"].get_by_role("button", name="Start", exact=True).click()
    assert {(own, url.split("/")[-2]) for own, url in fetched if "/words/" in url} == {
        (language, language) for language in HAND
    }

    for language, page in pages.items():
        assert next_decision(page) == "pass"
        expect(page.locator("#hand")).to_have_attribute("aria-label", HAND[language])
        assert cut(page) == []
    switch(pages["es"], "fr")
    assert pages["es"].locator(".language-switch button").all_text_contents()[0] == "English"
    switch(pages["es"], "es")

    play_the_round(list(pages.values()))
    heard = {}
    for language, page in pages.items():
        expect(page.locator("#again")).to_be_visible()
        assert cut(page) == []
        heard[language] = page.locator("#announcer").text_content()
        assert ("played the" in heard[language]) == (language == "en")
    assert len({page.locator("#again").inner_text() for page in pages.values()}) > 1
    assert re.search(r"joué\s: \w+ de (pique|cœur|carreau|trèfle)", heard["fr"])
    assert not re.search("spades|hearts|diamonds|clubs", heard["fr"])

    review = pages["fr"]
    review.goto(f"{server.url}/games/{token}/review/")
    review.keyboard.press("ArrowRight")
    expect(review.locator('#board [data-card="QS"] .letter')).to_have_attribute(
        "href", re.compile("#letter-D$")
    )

    pages.pop("en").close()
    urls = list(every_page(review, server, token))
    faults = {
        (language, url): faults_at(page, url) for language, page in pages.items() for url in urls
    }
    assert len(faults) > 60
    lines = [f"{where}: {each}" for where, found in faults.items() for each in found]
    assert not lines, "\n".join(lines)


@pytest.mark.slow
def test_a_visitors_home_page_fits_a_phone_in_every_language(server, new_page):
    for language in HAND:
        page = new_page(360, 640, locale=language)
        page.goto(server.url)
        assert (language, cut(page)) == (language, [])
