"""A bot that plays on a real server through the HTTP API."""

import json
import select
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil

from tests.support.server import PATIENCE

MOST_WAITING = 20

_MAKE = """
from accounts.models import User
from accounts.services.bot_accounts import create_bot
for number in range({count}):
    owner = User.objects.create_user(f"{name}-owner{{number}}")
    print(create_bot(owner=owner, name=f"{name}{{number}}")[1])
"""


def make_tokens(run, count=1, name="engine"):
    """Tokens of new bots, each with its own owner. `run` runs a `hearts` command on the site."""
    return run("shell", "--no-imports", "-c", _MAKE.format(count=count, name=name)).split()


def first_choice(request):
    return request["legal"][:2] if request["ask"] == "play" else request["hand"][:8]


class ApiBot:
    def __init__(self, url, token):
        self.site, self.token = urlsplit(url), token

    def send(self, method, route, body=None):
        """Send a request, and return its connection for `reply`."""
        connection = HTTPConnection(self.site.netloc, timeout=PATIENCE)
        path = f"{self.site.path.rstrip('/')}/api/v1/{route}"
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        return connection

    def call(self, method, route, body=None, status=200):
        got, answer = reply(self.send(method, route, body))
        assert got == status, answer
        return answer

    def start(self, **body):
        return self.call("POST", "games", body, 201)["id"]

    def answer(self, turn):
        move = {"turn": turn["turn"], "cards": first_choice(turn["request"])}
        return self.call("POST", f"games/{turn['game']}/moves", move)


def reply(connection):
    try:
        response = connection.getresponse()
        return response.status, json.load(response)
    finally:
        connection.close()


def fill_with_waits(bot):
    """Send more waiting requests than a bot may have. Return them once the first is refused."""
    waits = {}
    for _ in range(MOST_WAITING + 1):
        connection = bot.send("GET", "turns?wait=50")
        waits[connection.sock] = connection
    while True:
        if answered := select.select(waits, [], [], 1)[0]:
            refused = waits.pop(answered[0]).getresponse()
            assert (refused.status, refused.headers["Retry-After"]) == (429, "5")
            refused.close()
            return list(waits.values())
        connection = bot.send("GET", "turns?wait=50")  # Two were let in at once.
        waits[connection.sock] = connection


def held_by(server):
    """How many threads and database connections a server has."""
    process = psutil.Process(server.process.pid)
    if "DATABASE_URL" in server.env:
        ports = [each.raddr.port for each in process.net_connections() if each.raddr]
        connections = ports.count(urlsplit(server.env["DATABASE_URL"]).port or 5432)
    else:
        connections = sum(each.path.endswith("-wal") for each in process.open_files())
    return {"threads": process.num_threads(), "connections": connections}
