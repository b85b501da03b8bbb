"""What a player does at the table, and ways to stand between the page and its socket."""

import json
import re

from playwright.sync_api import expect

OPEN_CARDS = '#hand [data-card]:not([aria-disabled="true"])'
ONE_SUIT_EACH = "/".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS")
DEAL_FOR_THE_SAME_PLAYER = """
from games.models import Game, read_hands
from games.rules import Rules
from games.services.modes.solo import start_solo_game
host = Game.objects.get(token={token!r}).host
rules, deals = Rules.from_dict({rules!r}), {{1: read_hands({hands!r})}}
print(start_solo_game(player=host, game_rules=rules, level="easy", deals=deals).get_absolute_url())
"""


def ready(page):
    expect(page.locator("#table:not([data-loading])")).to_be_visible()
    return page


def press(page, server, path):
    """Press a button of the home page without drawing that page, and give the table's address."""
    page.request.get(server.url)
    token = next(c["value"] for c in page.context.cookies() if "csrftoken" in c["name"])
    return page.request.post(server.url + path, form={"csrfmiddlewaretoken": token}).url


def start(page, server, path="/play/"):
    page.goto(press(page, server, path))
    return ready(page)


def start_guided(page, server):
    """The hand is always 2C 6C KC 3D 6D 3S 5S 7S KS AS 2H 9H AH."""
    return start(page, server, "/play/guided/")


def start_with_deal(page, server, hands, **rules):
    token = press(page, server, "/play/").split("/")[-2]
    script = DEAL_FOR_THE_SAME_PLAYER.format(token=token, rules=rules, hands=hands)
    page.goto(server.url + server.run("shell", "--no-imports", "-c", script).strip())
    return ready(page)


def card(page, code):
    return page.locator(f'#hand [data-card="{code}"]')


def codes(page, selector="#hand [data-card]"):
    return page.eval_on_selector_all(selector, "cards => cards.map(card => card.dataset.card)")


def phase(page):
    return page.get_attribute("#table", "data-phase")


def version(page):
    return int(page.get_attribute("#table", "data-version"))


def next_decision(page):
    """Wait until the viewer has something to decide or the game is over, and give the phase."""
    page.locator(f"{OPEN_CARDS}, #again, .moon-option").first.wait_for(state="attached")
    return phase(page)


def pass_cards(page, *picked):
    for code in picked or codes(page)[-3:]:
        card(page, code).click()
    page.get_by_role("button", name=re.compile("^Pass")).click()
    expect(page.locator("#table")).not_to_have_attribute("data-phase", "pass")
    next_decision(page)


def opening_lead(page, server):
    """The guided hand, with the 2 of clubs still to be led."""
    pass_cards(start_guided(page, server), "KS", "AS", "AH")
    return page


def play_to_the_end(page, at_each_decision=lambda: None):
    while (now := next_decision(page)) != "over":
        at_each_decision()
        if now == "pass":
            pass_cards(page)
        else:
            page.locator(OPEN_CARDS).last.click()


def prefer(page, *labels):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Preferences").click()
    for label in labels:
        page.locator("#preferences-dialog").get_by_text(label, exact=True).click()
    expect(page.locator(".preferences-status")).to_have_text("Saved.")
    page.keyboard.press("Escape")


class Wire:
    """The page's socket, on which what the server says can be held back."""

    def __init__(self, page):
        self.page, self.sent, self._held = page, [], None
        page.route_web_socket(re.compile(r"/games/\w+/socket/"), self._connect)

    def _connect(self, route):
        self.route, self.server = route, route.connect_to_server()
        route.on_message(self._from_page)
        self.server.on_message(self._from_server)

    def _from_page(self, text):
        self.sent.append(json.loads(text))
        self.server.send(text)

    def _from_server(self, text):
        if self._held is None:
            self.route.send(text)
        else:
            self._held.append(text)

    def hold(self):
        self._held = []

    def until_held(self, text):
        for _ in range(1000):
            if any(text in frame for frame in self._held):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"The server never said {text}")

    def release(self):
        held, self._held = self._held, None
        for text in held:
            self.route.send(text)

    @property
    def plays(self):
        return [message["value"] for message in self.sent if message["action"] == "play"]


def hide_during_play(page):
    """The page still follows the game, but is not laid out, which is most of what a card costs."""
    page.evaluate(
        """() => {
            const hide = () => {
                document.body.style.display = table.dataset.phase == "play" ? "none" : "";
            };
            new MutationObserver(hide).observe(table, {attributeFilter: ["data-phase"]});
            hide();
        }"""
    )


def play_by_itself(page):
    """From now on the page plays its first card whenever it may, and is hidden meanwhile."""
    hide_during_play(page)
    page.evaluate(
        """open => void setInterval(
            () => table.dataset.phase == "play" && document.querySelector(open)?.click(), 60
        )""",
        OPEN_CARDS,
    )
