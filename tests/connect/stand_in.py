"""A stand-in for a site and its proxy, for the faults that a real one shows only by accident."""

import json
import time
from collections import defaultdict, deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

TOKEN = "hearts_" + "5e" * 20


def request_at(game):
    return {"ask": "play", "seat": 0, "hand": "2C 3C", "legal": "2C", "note": game}


class Seen(NamedTuple):
    route: str
    authorization: str | None
    body: dict | None
    at: float


def error(status, message, **headers):
    return status, {"error": "code", "message": message}, headers


class StandIn:
    """Each game has `moves` turns. `faults[route]` has the next replies to its requests with a
    token, where a route is the path's last part, such as `moves`."""

    def __init__(self, *, prefix="", tls=None, moves=1):
        self.prefix, self.moves = prefix, moves
        self.left = {}
        self.faults = defaultdict(deque)
        self.seen = []
        self.everything = None  # a function from a path to the reply, instead of the API
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def requests(self, route):
        return [each for each in self.seen if each.route == route and each.authorization]

    def reply(self, path, authorization, body):
        *_, game, route = path.split("/")
        self.seen.append(Seen(route, authorization, body, time.monotonic()))
        if self.everything:
            return self.everything(path)
        if not path.startswith(f"{self.prefix}/api/v1/"):
            return 302, "", {"Location": f"{self.prefix}/accounts/login/?next={path}"}
        if authorization != f"Bearer {TOKEN}":
            return error(401, "Unknown token.")
        if self.faults[route]:
            return self.faults[route].popleft()
        return 200, self._answer(game, route), {}

    def _answer(self, game, route):
        if route == "account":
            return {"name": "Deep", "bot": True}
        if route == "games":
            self.left[game := f"game{len(self.left) + 1}"] = self.moves
            return {"id": game}
        if route == "turns":
            owed = [(game, left) for game, left in list(self.left.items()) if left]
            return {
                "turns": [{"game": g, "turn": str(t), "request": request_at(g)} for g, t in owed]
            }
        if route == "leave":
            return {"left": self.left.pop(game)}
        if route == "moves":
            self.left[game] -= 1
            return {}
        return {"finished": not self.left[route], "seat": 1, "totals": [20, 6], "winners": [1]}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, body, headers = self.server.site.reply(
            urlsplit(self.path).path, self.headers["Authorization"], json.loads(sent or "null")
        )
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_POST = do_GET  # noqa: N815

    def log_message(self, *args):
        pass
