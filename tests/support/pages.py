"""What a table's page shows one viewer, read as a person would: its words and its buttons."""

import json
from html.parser import HTMLParser
from typing import NamedTuple

from games.live.render.contents import all_regions
from games.live.render.frames import header
from games.live.sockets import actions
from games.services.core.reading import read_table
from tests.support.client import read_hand
from tests.support.text import plain


class Button(NamedTuple):
    region: str
    message: dict


class _Buttons(HTMLParser):
    """The messages of the buttons that are lit. Like htmx, it inherits `hx-vals`."""

    def __init__(self, html):
        super().__init__()
        self.messages, self._inherited = [], [{}]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        values = self._inherited[-1] | json.loads(attrs.get("hx-vals", "{}"))
        if tag == "div":
            self._inherited.append(values)
        if tag == "button" and "ws-send" in attrs and "aria-disabled" not in attrs:
            self.messages.append(values)

    def handle_endtag(self, tag):
        if tag == "div":
            self._inherited.pop()


class TablePage:
    def __init__(self, token, player):
        self.token, self.player, self.table = token, player, read_table(token)
        self.seat = self.table.seat_of(player.pk)
        self.regions = all_regions(self.table, self.seat and self.seat.index)
        self.header = header(self.table, self.seat and self.seat.index)

    def text(self, region):
        return plain(self.regions[region])

    @property
    def hand(self):
        return set(read_hand(self.header))

    @property
    def buttons(self):
        return [
            Button(name, message)
            for name, html in self.regions.items()
            if "ws-send" in html
            for message in _Buttons(html).messages
            if message["action"] != "continue" or self.seat.index in self.header["awaited"]
        ]

    def offers(self, action):
        return [each.message for each in self.buttons if each.message["action"] == action]

    def send(self, message):
        service = actions.bind({"turn": self.table.turn, **message})
        return service(token=self.token, player_id=self.player.pk)

    def press(self, action):
        (message, *_) = self.offers(action)
        return self.send(message)
