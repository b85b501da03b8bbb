"""The real site in a made-up language. What is still in English missed gettext."""

import re

import pytest
from playwright.sync_api import expect

from games.services.play.opening import COMPUTER_NAMES
from tests.browser.table.steps import OPEN_CARDS, hide_during_play, next_decision, ready
from tests.routes import rules
from tests.routes.test_access import path_for
from tests.support.client import GAME_FORM, Visitor
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.words.catalogue import disguised, write_language
from tests.words.reader import WATCH, untranslated

HOST, FRIEND = "Аня", "Боря"
NOT_PAGES = {
    "favicon.ico",
    "manifest.json",
    "service-worker.js",
    "healthz",
    "metrics",
    rules.SCRIPT_WORDS,
}
# A round whose end is settled plays itself.
PLAY_UNLESS_PLAYED = """([seen, open]) => {
    const card = document.querySelector(open);
    if (Number(table.dataset.version) !== seen) return table.dataset.version > seen;
    card?.click();
    return card !== null;
}"""


def test_the_reader_tells_english_from_the_made_up_language():
    html = f"""<p title="Hint">{disguised("Pass to")} Milo <b>left</b><br><kbd>Enter</kbd></p>
        <input placeholder="Say something" aria-label="{disguised("Message")}"> Q♠ 13"""
    assert untranslated(html, ["Milo"]) == {"Hint", "left", "Say something"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    data = tmp_path_factory.mktemp("server")
    write_language(data / "locale")
    # A pace above 0, so that the score sheet waits and the moments are shown.
    env = {"DJANGO_SETTINGS_MODULE": "tests.words.settings", "HEARTS_PACE": "0.001"}
    with Server(data, env) as server:
        yield server


class Findings:
    def __init__(self):
        self.names, self._where = [*COMPUTER_NAMES], {}

    def read(self, where, html):
        for text in untranslated(html, self.names):
            self._where.setdefault(text, where)

    def read_page(self, page):
        self.read(page.url, page.content() + "".join(page.evaluate("[...shown]")))

    def check(self):
        lines = sorted(f"{where}: {text}" for text, where in self._where.items())
        if lines:
            pytest.fail("Not through gettext:\n" + "\n".join(lines), pytrace=False)


def member(site, name):
    visitor = Visitor(site)
    visitor.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    return visitor


def page_of(visitor, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(WATCH)
    cookies = [
        {"name": c.name, "value": c.value, "url": visitor.server.url} for c in visitor.cookies
    ]
    page.context.add_cookies(cookies)
    return page


def play_a_round(page, friend):
    """The host in the browser, and the friend on a bare socket."""
    while True:
        friend.play_until(lambda state: 0 in state["toAct"] or state["phase"] != "play")
        if friend.state["phase"] != "play":
            return
        seen = friend.state["version"]
        page.wait_for_function(PLAY_UNLESS_PLAYED, arg=[seen, OPEN_CARDS])
        friend.until(lambda header, seen=seen: header.get("version", seen) > seen)


def pass_cards(page, friend):
    assert next_decision(page) == "pass"
    page.locator("#pass").press("Enter")
    expect(page.locator("#notice")).to_have_text(disguised("Pick three cards first"))
    for card in page.locator(OPEN_CARDS).all()[:3]:
        card.press("Enter")
    page.locator("#pass").press("Enter")
    friend.reach(phase="pass")
    friend.play_until(lambda state: state["phase"] == "play")


@pytest.mark.slow
def test_a_game_between_two_people(site, new_page):
    found, host, guest = Findings(), member(site, HOST), member(site, FRIEND)
    token, code = host.open_room(clocks="none", max_rounds=2)
    found.names.append(code)
    table = f"/games/{token}/"
    page = page_of(host, new_page)
    page.goto(site.url + table)
    found.read("the invitation", guest.get(f"/join/{code}/"))
    guest.press(f"/join/{code}/")
    with guest.at(token) as friend, Visitor(site).at(token) as spectator:
        expect(ready(page).locator("#room")).to_contain_text(FRIEND)
        page.locator("[data-room-settings]").first.click()
        expect(page.locator("#room-settings form")).to_be_visible()
        page.keyboard.press("Escape")
        page.get_by_role("button", name=disguised("Start"), exact=True).click()
        next_decision(page)
        page.locator("#hint").click()
        expect(page.locator("#hand [data-hinted]")).to_have_count(3)
        friend.send("say", text="Привет")
        expect(page.locator("#announcer")).to_contain_text("Привет")
        friend.send("take_back")
        found.read("a refusal", friend.refusal())

        hide_during_play(page)
        pass_cards(page, friend)
        play_a_round(page, friend)
        page.keyboard.press("t")
        page.locator("#continue").click()
        friend.send("continue")
        pass_cards(page, friend)
        play_a_round(page, friend)
        expect(page.locator("#again")).to_be_visible()
        notes = [event["text"] for event in friend.events if event["kind"] == "note"]
        found.read("the friend's socket", "<br>".join(friend.frames + notes))
        spectator.reach(phase="over")
        found.read("a spectator's socket", "".join(spectator.frames))
    found.read_page(page)

    page.goto(f"{site.url}{table}review/")
    for _ in range(7):
        page.keyboard.press("ArrowRight")
    found.read_page(page)
    read_every_page(found, host, token=token, code=code, name="%D0%90%D0%BD%D1%8F")
    found.check()


def read_every_page(found, visitor, **values):
    for route in rules.PAGES.keys() - NOT_PAGES:
        if "." not in route and set(re.findall(r"(\w+)>", route)) <= values.keys():
            found.read(route, visitor.get(path_for(route, values)))


@pytest.mark.slow
def test_the_other_games_and_a_strangers_pages(site):
    found, player = Findings(), member(site, "Вера")
    read_every_page(found, Visitor(site))
    for path in ("/accounts/login/", "/accounts/signup/", "/play/new/"):
        found.read(f"{path} sent empty", Visitor(site).post(path))
    found.read("no such page", player.get("/nowhere/"))
    chips = GAME_FORM | {"variant": "traditional"}
    for path, form in (("/play/guided/", {}), ("/play/new/", chips)):
        token = player.press(path, **form)
        with player.at(token) as table:
            while table.state["phase"] != "over":
                table.play_until(lambda state: state["phase"] in ("score", "over"))
                if table.state["phase"] == "score":
                    table.send("continue")
                    table.until(lambda header: header.get("phase", "score") != "score")
        found.read(f"the socket of {path}", "".join(table.frames))
        read_every_page(found, player, token=token)
    found.check()
