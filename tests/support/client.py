"""A player with no browser: real requests and a real socket, against a running server."""

import json
import re
import ssl
from email.message import Message
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets.sync.client import connect

PATIENCE = 30
_HEADER = re.compile(r'<script type="application/json">(.*?)</script>')


class Visitor:
    def __init__(self, server):
        self.server = server
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.headers = {}
        self.url = self.status = None

    def get(self, path, data=None, headers=None):
        try:
            request = Request(self.server.url + path, data, self.headers | (headers or {}))
            response = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            self.url, self.status = response.url, response.status
            return response.read().decode()

    def post(self, path, **fields):
        if not self.cookie("csrftoken"):
            self.get("/")
        fields["csrfmiddlewaretoken"] = self.cookie("csrftoken")
        return self.get(path, urlencode(fields).encode())

    def upload(self, content):
        if not self.cookie("csrftoken"):
            self.get("/")
        file = SimpleUploadedFile("games.jsonl", content)
        body = encode_multipart(
            BOUNDARY, {"csrfmiddlewaretoken": self.cookie("csrftoken"), "file": file}
        )
        return self.get("/history/data/", body, {"Content-Type": MULTIPART_CONTENT})

    def adopt(self, session):
        """Become whoever has this session."""
        self.cookies.clear()
        headers = Message()
        headers["Set-Cookie"] = f"sessionid={session}; Path=/"
        self.cookies.extract_cookies(
            SimpleNamespace(info=lambda: headers), Request(self.server.url)
        )

    def cookie(self, name):
        """The value for this server, by the cookie's plain name; else for any server."""
        own = f"_{urlsplit(self.server.url).port}"
        found = [cookie for cookie in self.cookies if cookie.name.partition("_")[0] == name]
        found.sort(key=lambda cookie: not cookie.name.endswith(own))
        return found[0].value.strip('"') if found else ""

    def press(self, path, **fields):
        """Press a button that leads to a table, and give that table's token."""
        page = self.post(path, **fields)
        found = re.search(r"/games/(\w+)/$", self.url)
        assert found, page
        return found[1]

    def open_room(self, **settings):
        token = self.press("/play/friend/")
        code = re.search(r'data-room-code="(\w+)"', self.get(f"/games/{token}/"))[1]
        if settings:
            self.post(f"/games/{token}/settings/", **(ROOM_FORM | settings))
            assert self.url.endswith(f"/games/{token}/")
        return token, code

    def record(self, token):
        return json.loads(self.get(f"/games/{token}/record.json"))

    def socket(self, path, **options):
        if trust := options.get("ssl"):
            # This threaded client can hang on a session ticket of TLS 1.3.
            trust.maximum_version = ssl.TLSVersion.TLSv1_2
        return connect(
            self.server.url.replace("http", "ws") + path,
            additional_headers={"Cookie": f"sessionid={self.cookie('sessionid')}"},
            open_timeout=PATIENCE,
            **{"origin": self.server.url, "proxy": None, "max_queue": None, **options},
        )

    def at(self, token):
        return Line(self.socket(f"/games/{token}/socket/").__enter__())


GAME_FORM = {
    "variant": "black_lady",
    "level": "easy",
    "length": "50",
    "passing": "rotate",
    "moon": "others_add",
    "preset": "Winner takes all",
}
ROOM_FORM = GAME_FORM | {"clocks": "usual", "pace": "normal", "hints_allowed": "on"}


def read_hand(header):
    """The cards of the viewer's hand from left to right, and whether each can be chosen."""
    hand = header["hand"] or {"cards": []}
    cards = sorted(hand["cards"], key=lambda card: hand["suits"].index(card[1]))
    return {card: header["ownTurn"] and card not in hand.get("refusals", ()) for card in cards}


class Line:
    """A table's socket, and what has come down it."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.events = []
        self.state = {}
        self.hand = {}  # whether each card can be chosen
        self._answered = None
        self.until(lambda header: header.get("whole"))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.socket.close()

    def send(self, action, **fields):
        self.socket.send(json.dumps({"action": action, "turn": self.state["turn"], **fields}))

    def next(self, timeout=PATIENCE):
        text = self.socket.recv(timeout)
        self.frames.append(text)
        header = json.loads(_HEADER.match(text)[1])
        if "version" in header:
            self.state = {"hand": self.state.get("hand"), **header}
            self.events += header.get("events", [])
            self.hand = read_hand(self.state)
        return header

    def until(self, wanted):
        """Read up to the first frame whose header is wanted. Heartbeats bound the wait."""
        beats = 0
        while not wanted(header := self.next()):
            beats += not header
            assert beats < 10, f"The table stands still at {self.state}"
        return header

    def reach(self, **state):
        def reached(_=None):
            return all(self.state[key] == value for key, value in state.items())

        if not reached():
            self.until(reached)

    def refusal(self):
        return self.until(lambda header: "refused" in header)["refused"]

    @property
    def choices(self):
        return [card for card, enabled in self.hand.items() if enabled]

    def answer(self):
        """Make a move, if one is due that has not been made."""
        if self.state["ownTurn"] and self._answered != self.state["turn"]:
            self._answered, phase = self.state["turn"], self.state["phase"]
            value = {"pass": " ".join(self.choices[:3]), "play": "".join(self.choices[:1])}
            self.send(phase, value=value.get(phase, "others_add"))

    def play_until(self, done=lambda state: state["phase"] == "over"):
        while not done(self.state):
            self.answer()
            self.until(bool)
