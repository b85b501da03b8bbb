"""What else people do while the tables play. Each runs in a process of its own, and says so."""

import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from types import SimpleNamespace

from django.conf import settings

from tests.history.long_games import long_record
from tests.support.client import Visitor

PAGES = ("/", "/history/", "/lobby/", "/history/statistics/", "/leaderboard/", "/learn/")
PAGES_A_SECOND = 20
FLOOD_REQUESTS = 32


def file_of(*lengths):
    lines = (json.dumps(long_record(rounds, seed)) for seed, rounds in enumerate(lengths))
    return "\n".join(lines).encode()


def upload(visitor, content):
    page = visitor.upload(content)
    while 'id="uploading"' in page:
        time.sleep(1)
        page = visitor.get("/history/data/")
    return page


def pages(visitor, seconds):
    def work():
        with ThreadPoolExecutor(8) as threads:
            began, asked = time.monotonic(), []
            for number, path in zip(range(PAGES_A_SECOND * seconds), cycle(PAGES)):
                time.sleep(max(began + number / PAGES_A_SECOND - time.monotonic(), 0))
                asked.append(threads.submit(visitor.get, path))
            assert all("</main>" in each.result() for each in asked)

    return work


def page_flood(visitor, seconds):
    """One browser keeps 32 requests open, while another visitor asks for a page now and then."""

    def flood(until):
        for path in cycle(PAGES):
            if time.monotonic() > until:
                return
            assert "</main>" in visitor.get(path)

    def work():
        other, waits, until = Visitor(visitor.server), [], time.monotonic() + seconds
        with ThreadPoolExecutor(FLOOD_REQUESTS) as threads:
            flooding = threads.map(flood, [until] * FLOOD_REQUESTS)
            while (began := time.monotonic()) < until:
                other.get("/learn/")
                waits.append(time.monotonic() - began)
                time.sleep(0.2)
            list(flooding)
        return {"others_median_page": round(sorted(waits)[len(waits) // 2], 2)}

    return work


def uploading(*lengths):
    def prepare(visitor, _):
        content = file_of(*lengths)

        def work():
            assert f"Uploaded {len(lengths)} game" in upload(visitor, content)

        return work

    return prepare


def refused(make, why):
    def prepare(visitor, seconds):
        content = make()

        def work():
            waits = []
            for _ in range(seconds // 2):
                began = time.monotonic()
                assert why in visitor.upload(content)
                waits.append(time.monotonic() - began)
                time.sleep(2)
            return {"refused_in": round(max(waits), 2)}

        return work

    return prepare


def long_game(visitor, seconds):
    game = re.search(r"/games/\w+/", upload(visitor, file_of(5000)))[0]
    parts = ("summary/", "summary/?page=100", "review/?round=4321", "")

    def work():
        sizes, waits = [], []
        for _, part in zip(range(2 * seconds), cycle(parts)):
            began = time.monotonic()
            sizes.append(len(visitor.get(game + part)))
            assert visitor.status == 200
            waits.append(time.monotonic() - began)
            time.sleep(0.4)
        return {
            "largest_page_kb": max(sizes) // 1000,
            "median_page": round(sorted(waits)[seconds], 2),
        }

    return work


DOINGS = {
    "pages": pages,
    "page_flood": page_flood,
    "upload": uploading(1000),
    "largest_upload": uploading(*[2500] * 4),
    "blank_lines": refused(lambda: b"\n" * 16_000_000, "holds no record"),
    "long_game": long_game,
}


def main(name, url, session, seconds):
    settings.configure()
    visitor = Visitor(SimpleNamespace(url=url))
    visitor.adopt(session)
    work = DOINGS[name](visitor, int(seconds))
    print("ready", flush=True)
    input()
    began = time.monotonic()
    print(json.dumps((work() or {}) | {"seconds": round(time.monotonic() - began, 1)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
