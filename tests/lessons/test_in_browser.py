"""A lesson in a real browser."""

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from games.lessons.course import LESSONS
from games.words.marking import mark_signs
from tests.browser.test_site_pages import check

TOO_LONG = """sentences => sentences.filter(html => {
    lesson.firstElementChild.innerHTML = html;
    return lesson.scrollHeight > lesson.clientHeight;
})"""


def card(page, chosen):
    ready = "#table:not([data-loading]) #hand > :not([aria-disabled])"
    return page.locator(f'{ready}[data-card="{chosen.code}"]')


@pytest.mark.slow
def test_a_guest_passes_a_lesson_on_a_phone(server, new_page):
    page, lesson = new_page(360, 640, has_touch=True), LESSONS["following-suit"]
    page.goto(f"{server.url}/learn/lessons/")
    page.get_by_role("link", name="Start the course").tap()
    page.locator("#table:not([data-loading])").wait_for()
    page.locator("#hand [data-card='7S']").tap(force=True)
    expect(page.locator("#notice")).to_contain_text("follow")
    page.locator("#hand [data-card='KD']").tap()
    expect(page.locator("#lesson")).to_contain_text("The best card")
    check(page)
    page.get_by_role("button", name="Show me").tap()
    expect(page.locator("#hand [data-hinted]")).to_have_attribute("data-card", "4D")
    for position in lesson.positions:
        card(page, position.accepted[0]).tap()
        expect(page.locator("#lesson")).to_have_attribute("data-result", "right")
        page.locator("#lesson-continue").tap()
    expect(page.locator("#sheet")).to_contain_text("Lesson passed")
    page.locator("#sheet").get_by_role("link", name="All lessons").tap()
    expect(page.locator("[data-done]")).to_have_attribute("data-lesson", lesson.slug)
    check(page)


@pytest.mark.slow
def test_every_sentence_fits_its_panel_on_a_phone_in_every_language(server, new_page):
    page, sentences = new_page(360, 640), []
    page.goto(f"{server.url}/learn/lessons/ducking/")
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for position in (each for lesson in LESSONS.values() for each in lesson.positions):
                why = f"<strong>{translation.gettext('Right.')}</strong> {mark_signs(position.why)}"
                sentences += [mark_signs(position.advice), why]
    assert page.evaluate(TOO_LONG, sentences) == []
    expect(page.locator(".counter-suit").nth(1)).to_have_css("border-left-style", "solid")


def test_a_passed_card_does_not_go_to_the_trick(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/learn/lessons/passing/")
    page.route("**/frames/", lambda route: None)
    card(page, LESSONS["passing"].taught[0].accepted[0]).click()
    expect(page.locator("#hand [data-sent]")).to_have_count(1)
    expect(page.locator(".trick-card")).to_have_count(0)


def test_a_pass_is_answered_by_keyboard(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/learn/lessons/passing/")
    card(page, LESSONS["passing"].taught[0].accepted[0]).press("Enter")
    expect(page.locator("#lesson-continue")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Step 2 of 3")
    expect(page.locator("#hand [data-mark=passed]")).to_have_count(2)
