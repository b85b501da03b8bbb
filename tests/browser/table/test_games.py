"""Whole games, by mouse and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import read_record

from .steps import (
    ONE_SUIT_EACH,
    OPEN_CARDS,
    codes,
    next_decision,
    play_to_the_end,
    ready,
    start_guided,
    start_with_deal,
)


def new_game(page, server, choices, **fields):
    page.goto(f"{server.url}/play/new/")
    for name, value in {"level": "easy", **choices}.items():
        page.check(f'[name="{name}"][value="{value}"]', force=True)
    for name, value in fields.items():
        page.fill(f'[name="{name}"]', str(value))
    page.get_by_role("button", name="Deal").click()
    return ready(page)


def check_result(page):
    """The sheet shows what the game's record replays to."""
    record = read_record(page.request.get(f"{page.url}record.json").json())
    final = record.results[-1].after
    assert final.over
    shown = page.locator(".sheet-rows tbody td:last-child").all_inner_texts()
    totals = [final.totals[side[0]] for side in final.rules.sides]
    assert sorted(int(t.replace("Out", "0").replace("−", "-")) for t in shown) == sorted(totals)
    expect(page.locator("#sheet h2")).to_contain_text("win")
    assert ("You" in page.inner_text("#sheet h2")) == (0 in final.winners)
    page.get_by_role("button", name="Scores").click()
    rounds = page.locator("#scores .score-history tbody th, #scores .chip-sheet tbody")
    expect(rounds).to_have_count(len(record.results))
    page.keyboard.press("Escape")


@pytest.mark.slow
def test_a_game_of_black_lady_and_then_another(server, new_page):
    page = new_game(new_page(740, 360), server, {"length": "other"}, target=25)
    play_to_the_end(page)
    check_result(page)
    finished = page.url
    page.get_by_role("button", name="Play again").click()
    expect(page).not_to_have_url(finished)
    expect(page.get_by_role("heading", level=1)).to_have_text("Black Lady to 25")


@pytest.mark.slow
def test_a_chip_game_on_a_phone(server, new_page):
    page = new_page(360, 640, has_touch=True)
    new_game(page, server, {"game": "traditional", "preset": "other"}, chips=5, chip_rounds=2)
    expect(page.locator("#pool")).to_contain_text(re.compile(r"Pool 20\s+Ante 5"))
    while next_decision(page) != "over":
        page.locator(OPEN_CARDS).first.tap()
    check_result(page)


@pytest.mark.slow
def test_a_round_by_keyboard_is_announced_once_and_in_order(server, new_page):
    page = start_guided(new_page(360, 640), server)
    page.evaluate("""() => {
        window.said = [];
        const added = (changes) => changes.flatMap(change => [...change.addedNodes]);
        const note = (changes) => said.push(...added(changes).map(line => line.textContent));
        new MutationObserver(note).observe(document.querySelector("#announcer"), {childList: true});
    }""")
    for key in ("End", "Space", "ArrowLeft", "Enter", "ArrowLeft", "Space", "p"):
        page.keyboard.press(key)
    expect(page.locator("#table")).to_have_attribute("data-phase", "play")
    while next_decision(page) != "over":
        expect(page.locator(f"{OPEN_CARDS}:focus")).to_have_count(1)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    expect(page.locator("#again")).to_be_focused()

    plays = read_record(page.request.get(f"{page.url}record.json").json()).rounds[0].board.plays
    said = page.evaluate("said")
    heard = [found[1] for line in said if (found := re.search(r" played the (.*)\.$", line))]
    assert heard == [played.name for played in plays]
    assert said.count("Hearts are broken.") == 1
    assert sum("took the trick" in line for line in said) == len(plays) // 4
    page.keyboard.press("t")
    expect(page.locator("#announcer p").last).to_contain_text(re.compile(r"Milo: .* \d+ in all"))


@pytest.mark.slow
def test_the_guided_hand_explains_each_rule_as_it_comes_up(server, new_page):
    page = new_page(360, 640)
    page.goto(server.url)
    page.get_by_role("button", name="Try a guided hand").click()
    assert codes(ready(page), "#hand [data-hinted]") == ["KS", "AS", "AH"]
    lessons = []

    def read_the_lesson():
        lessons.append(page.inner_text("#guided h2"))
        assert page.eval_on_selector("#guided", "c => c.scrollHeight <= c.clientHeight"), lessons

    play_to_the_end(page, read_the_lesson)
    read_the_lesson()
    assert lessons[:2] == ["Take as few points as you can", "The 2 of clubs starts"]
    assert "Follow suit" in lessons
    assert lessons[-1] == "Scoring"
    expect(page.get_by_role("link", name="Take the course")).to_be_in_viewport()
    page.get_by_role("button", name="Play a full game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Black Lady to 100")


@pytest.mark.slow
def test_a_player_out_of_chips_skips_to_the_result(server, new_page):
    # The viewer takes hearts, but not all of them, and Otto can take none: the pool is paid out.
    hands = ONE_SUIT_EACH.replace("3C", "xx").replace("AD", "3C").replace("xx", "AD")
    rules = {"variant": "traditional", "chips": 5, "max_rounds": 2}
    page = start_with_deal(new_page(360, 640), server, hands, **rules)
    skip = page.locator("#sit-out")
    while next_decision(page) != "over" and not skip.count():
        page.locator(OPEN_CARDS).last.click()
    expect(page.locator("#plate-0")).to_contain_text("Out")
    skip.click()
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")
    check_result(page)


def test_giving_up_asks_first(server, new_page):
    page = start_guided(new_page(360, 640), server)
    for answer in ("Keep playing", "Give up"):
        expect(page.locator("#table")).to_have_attribute("data-phase", "pass")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Give up").click()
        page.locator("#leave-dialog").get_by_role("button", name=answer).click()
    expect(page.locator("#sheet")).to_contain_text("The game was given up.")
