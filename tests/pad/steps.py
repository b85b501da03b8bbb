"""Using a pad as a browser without JavaScript does."""

import re

from games.models.pad import Pad
from tests.support.text import text_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
RULES = {"variant": "black_lady", "length": "100", "passing": "rotate", "moon": "others_add"}


def new_pad_fields(names=NAMES[:4], **rules):
    return {**RULES, **{f"name_{seat}": name for seat, name in enumerate(names)}, **rules}


def cards(hearts, queen=None, **more):
    fields = {f"hearts_{seat}": count for seat, count in enumerate(hearts)}
    return fields | more | ({} if queen is None else {"queen": queen})


class Phone:
    def __init__(self, client, path):
        self.client, self.path = client, path

    @classmethod
    def start(cls, client, names=NAMES[:4], **rules):
        return cls(client, client.post("/pad/", new_pad_fields(names, **rules))["Location"])

    @property
    def pad(self):
        return Pad.objects.get(key=self.path.split("/")[2])

    @property
    def totals(self):
        return self.pad.score().standing.totals

    def read(self):
        return text_of(self.client.get(self.path))

    def round_path(self, number):
        return f"{self.path}rounds/{self.pad.rounds[number - 1].id}/"

    def open(self, path=None):
        """Shows a form now, and gives the function that sends it."""
        return self.form_in(self.client.get(path or self.path))

    def form_in(self, page):
        path, seen = page.request["PATH_INFO"], re.search(r'"seen" value="(\d+)"', page.text)[1]

        def send(hearts=(), queen=None, to="", **more):
            fields = cards(hearts, queen, seen=seen, **more)
            return self.client.post(path + to, fields, follow=True)

        return send

    def add(self, hearts, queen=None, **more):
        return self.open()(hearts, queen, **more)

    def correct(self, number, hearts, queen=None, **more):
        return self.open(self.round_path(number))(hearts, queen, **more)

    def remove(self, number):
        return self.open(self.round_path(number))(to="remove/")
