"""People playing each other, each in a browser of their own."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.rules import read_record
from tests.browser.table.steps import hide_during_play
from tests.support.browser import INSECURE_HOST, opaque

# Plays the seat by clicking whatever the page offers, as fast as it is offered.
PLAY_BY_CLICKING = """() => {
  let answered = "";
  const tap = (element) => {
    element.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    element.click();
  };
  const timer = setInterval(() => {
    const { phase, version } = document.querySelector("#table").dataset;
    const open = [...document.querySelectorAll('#hand [data-card]:not([aria-disabled="true"])')];
    if (phase === "over") clearInterval(timer);
    if (!open.length || answered === version) return;
    answered = version;
    if (phase === "play") tap(open[0]);
    if (phase === "pass") {
      open.slice(0, 3).filter((card) => card.ariaPressed !== "true").forEach(tap);
      tap([...document.querySelectorAll("button")].find((b) => /^Pass/.test(b.textContent.trim())));
    }
  }, 40);
}"""


def table(page):
    return page.locator("#table")


def open_room(page, origin):
    page.goto(origin)
    page.get_by_role("button", name="Play a friend").click()
    expect(table(page)).to_have_attribute("data-phase", "waiting")
    return page.locator("[data-room-code]").inner_text()


def join(page, origin, code, name):
    page.goto(origin)
    page.get_by_label("Room code").fill(f"{code[:3]} {code[3:]}".lower())
    page.keyboard.press("Enter")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(table(page)).to_have_attribute("data-phase", "waiting")


def change_rules(page, choose):
    page.get_by_role("button", name="Change rules").click()
    dialog = page.locator("#room-settings-dialog")
    choose(dialog)
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()


def play_to_the_end(pages):
    for page in pages:
        hide_during_play(page)
        page.evaluate(PLAY_BY_CLICKING)
    for page in pages:
        expect(table(page)).to_have_attribute("data-phase", "over", timeout=120_000)
    record = read_record(pages[0].evaluate("fetch('record.json').then((r) => r.json())"))
    assert record.standing.over
    return record


def no_axe_findings(page):
    with opaque(page):
        results = Axe().run(page)
    assert not results.violations_count, results.generate_report()


@pytest.mark.slow
def test_four_browsers_play_a_game_over_plain_http_and_go_on_to_a_rematch(server, new_page):
    origin = f"http://{INSECURE_HOST}:{server.port}"
    host, *friends = pages = [new_page(), *(new_page(360, 640) for _ in range(3))]
    code = open_room(host, origin)
    expect(host.locator(".waiting-room").get_by_label("Invitation link")).to_have_value(
        f"{origin}/join/{code}/"
    )
    host.get_by_role("button", name="Copy link").click()
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    for friend, name in zip(friends, ("Bea", "Cal", "Дана"), strict=True):
        join(friend, origin, code, name)
    change_rules(
        host, lambda form: form.get_by_label("Round limit").locator("visible=true").fill("1")
    )
    expect(friends[0].locator("#room")).to_contain_text("total after 1 round wins")
    host.get_by_role("button", name="Move Bea to the next seat").click()
    expect(host.locator("#room-place-2")).to_contain_text("Bea")
    no_axe_findings(host)
    host.get_by_role("button", name="Start").click()

    assert play_to_the_end(pages).players[1:] == ("Cal", "Bea", "Дана")

    finished = host.url
    for page in (friends[0], host):
        page.get_by_role("button", name=re.compile("rematch", re.IGNORECASE)).click()
        expect(table(page)).to_have_attribute("data-phase", "waiting")
    assert finished != host.url == friends[0].url


@pytest.mark.parametrize("variant", ["Black Lady", "Chip pool"])
@pytest.mark.slow
def test_two_people_and_two_computers(server, new_page, variant):
    def choose(form):
        form.get_by_role("radio", name=variant).check()
        if variant == "Chip pool":
            expect(form.get_by_label("Shooting the moon")).to_be_hidden()
            form.get_by_role("radio", name="Your own").check()
            form.get_by_label("Starting chips").fill("5")
        form.get_by_label("Round limit").locator("visible=true").fill("2")

    host, friend = pages = [new_page(), new_page(360, 640)]
    join(friend, server.url, open_room(host, server.url), "Bea")
    change_rules(host, choose)
    host.get_by_role("button", name="Start").click()
    assert play_to_the_end(pages).rules.definition.more_is_better == (variant == "Chip pool")


@pytest.mark.slow
def test_play_online_shows_who_has_come_and_the_lobby_lets_one_watch(start_server, new_page):
    server = start_server(HEARTS_MATCH_SECONDS=300)
    first, second, watcher = new_page(), new_page(360, 640), new_page(360, 640)
    watcher.goto(f"{server.url}/lobby/")
    for page in (first, second):
        page.goto(server.url)
        page.get_by_role("button", name="Play online").click()
    expect(first.locator("#room .place:not(.place--free)")).to_have_count(2)
    expect(first.locator("#room [data-countdown]")).to_have_text(re.compile(r"\d"))
    expect(watcher.get_by_role("button", name="Take a seat")).to_be_visible()
    second.get_by_role("button", name="Start now").click()
    expect(first.locator("#hand [data-card]")).to_have_count(13)

    expect(watcher.get_by_role("link", name="Watch")).to_be_visible()
    no_axe_findings(watcher)
    watcher.get_by_role("link", name="Watch").click()
    expect(table(watcher)).to_have_attribute("data-phase", "pass")
    expect(watcher.locator("[data-card]")).to_have_count(0)


@pytest.mark.slow
def test_chat_keeps_what_is_being_typed_and_a_person_can_be_muted(server, new_page):
    host, friend = new_page(), new_page(360, 640)
    join(friend, server.url, open_room(host, server.url), "Bea")
    for page in (host, friend):
        page.get_by_role("button", name=re.compile("^Chat")).click()
    host.get_by_role("textbox", name="Message").fill("half a thou")
    friend.get_by_role("textbox", name="Message").fill("<b>hello</b>")
    friend.keyboard.press("Enter")
    expect(host.locator("#chat-log")).to_contain_text("Bea <b>hello</b>")
    expect(friend.get_by_role("textbox", name="Message")).to_have_value("")
    expect(host.get_by_role("textbox", name="Message")).to_have_value("half a thou")
    no_axe_findings(friend)

    host.keyboard.press("Escape")
    host.get_by_role("button", name="Players").click()
    host.get_by_role("button", name="Mute", exact=True).click()
    expect(host.locator("#chat-log")).not_to_contain_text("hello")
    host.get_by_role("button", name="Unmute", exact=True).click()
    expect(host.locator("#chat-log")).to_contain_text("hello")


@pytest.mark.slow
def test_a_host_gets_past_a_friend_who_is_gone_and_leaving_goes_home(server, new_page):
    host, friend = new_page(360, 640), new_page(360, 640)
    join(friend, server.url, open_room(host, server.url), "Bea")
    change_rules(host, lambda form: form.get_by_label("Clocks").select_option("none"))
    expect(host.locator("#room-place-1")).to_be_in_viewport(ratio=1)
    host.get_by_role("button", name="Start").click()
    expect(table(friend)).to_have_attribute("data-phase", "pass")
    friend.close()
    for card in host.locator("#hand [data-card]").all()[:3]:
        card.click()
    host.get_by_role("button", name=re.compile("^Pass")).click()
    host.locator("#banner").get_by_role("button", name="Let a computer play").click()
    expect(table(host)).to_have_attribute("data-phase", "play")

    open_room(host, server.url)
    host.locator("#room").get_by_role("button", name="Leave").click()
    warning = host.get_by_role("dialog", name="Leave this table?")
    expect(warning).to_contain_text("the table closes")
    warning.get_by_role("button", name="Leave").click()
    expect(host).to_have_url(f"{server.url}/")


@pytest.mark.slow
def test_a_guest_who_signs_up_in_another_tab_keeps_the_seat(server, new_page):
    page = new_page(360, 640)
    page.goto(server.url)
    page.get_by_role("button", name="Play now").click()
    expect(page.locator("#table")).to_have_attribute("data-version", "4")
    tab = page.context.new_page()
    tab.goto(f"{server.url}/accounts/signup/")
    tab.locator("[name=username]").fill("Two tabs")
    for field in ("password1", "password2"):
        tab.locator(f"[name={field}]").fill("a long way to the moon")
    with page.expect_event("load"):
        tab.keyboard.press("Enter")
    expect(page.locator("#plate-0")).to_contain_text("Two tabs")
    expect(page.locator("#hand [data-card]")).to_have_count(13)
