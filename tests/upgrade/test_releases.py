"""What each release stored still opens. Only pages, sockets and commands are used here."""

import html
import json
import re
import tarfile
from contextlib import ExitStack
from datetime import date
from urllib.parse import quote, urldefrag, urljoin, urlsplit

import pytest

from tests.support.client import Visitor
from tests.support.server import Server, hearts, link_static_files
from tests.upgrade import groups
from tests.upgrade.conftest import RELEASES
from tests.upgrade.milestones import past_games_earn_milestones
from tests.upgrade.steps import (
    assert_same_columns,
    cards_played,
    play_together,
    round_number,
    rows,
    sign_in,
    words,
)

pytestmark = pytest.mark.upgrade

GAME_PAGES = ("", "summary/", "review/", "record.json")


def test_an_upgraded_site_has_everything_and_plays_on(site):
    site.server.run("verify")
    downloads_are_as_they_were(site)
    results_are_shown(site)
    past_games_earn_milestones(site)
    every_page_opens(site)
    the_half_played_hand_goes_on(site)
    friends_go_on_with_their_mutes_and_blocks(site)
    the_room_still_takes_people(site)
    if "club" in site.facts:  # The first release had none of these.
        groups.pads_go_on(site)
        groups.puzzle_ratings_are_kept(site)
        groups.the_club_keeps_its_seasons_and_ends_its_event(site)
        groups.the_clubs_night_is_still_the_same_event(site)
        groups.the_challenge_is_still_open(site)
    assert site.server.stop() == 0
    site.server.run("verify")


def test_a_releases_records_score_as_they_did(kept, tmp_path):
    result = hearts("replay", kept / "games.jsonl", "--json", data_dir=tmp_path)
    assert result.returncode == 0, result.stderr
    scored = (kept / "scores.jsonl").read_text().splitlines()
    assert [*map(json.loads, result.stdout.splitlines())] == [*map(json.loads, scored)] != []


@pytest.mark.parametrize(
    "kept", [each for each in RELEASES if (each / "hearts.env").exists()], ids=lambda e: e.name
)
def test_a_releases_backup_is_restored_and_served_with_its_settings_file(kept, tmp_path):
    with tarfile.open(kept / "backup.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    server = Server(tmp_path / "data", {"HEARTS_ENV_FILE": kept / "hearts.env"}, prepared=False)
    server.run("restore", tmp_path / "backup")
    assert server.db.query("SELECT 1 FROM games_club")
    link_static_files(server.data_dir)
    with server:
        visitor = Visitor(server)
        visitor.headers = {"Host": "hearts.example.org", "X-Forwarded-Proto": "https"}
        page = words(visitor.get("/players/Ann/"))
        assert visitor.status == 200
        assert "Zoë's table #1" in page
        assert '<html lang="de"' in page
        visitor.get("/metrics", headers={"Authorization": "Bearer a$b#c"})
        assert visitor.status == 200


def downloads_are_as_they_were(site):
    ann = site.visitor("Ann")
    *games, upload = ann.get("/history/games.jsonl").encode().splitlines(keepends=True)
    assert b"".join(games) == (site.kept / "games.jsonl").read_bytes()
    assert json.loads(upload) == json.loads((site.kept / "upload.json").read_bytes())  # since 0.2.0
    for name in ("points", "chips", "rated", "upload"):
        record = ann.get(site.table(name) + "record.json")
        assert record.encode() == (site.kept / f"{name}.json").read_bytes()

    then = rows((site.kept / "games.csv").read_text("utf-8"))
    now = rows(ann.get("/history/games.csv"))
    for old, new in zip(then, now, strict=True):
        for column in ("started", "ended"):
            if old[column]:
                old[column] = site.moved(old[column]).isoformat()
        if old["ending"] != "finished":
            old["place"] = new["place"]  # The first release gave last place for no result.
    assert_same_columns(then, now)


def results_are_shown(site):
    ann, zoe = site.visitor("Ann"), site.visitor("Zoë")
    (rated,) = (row for row in rows(ann.get("/history/games.csv")) if row["rating_after"])
    assert rated["rating_after"] in ann.get("/players/Ann/").replace(",", "")
    assert "<h2>Black Lady</h2>" in ann.get("/history/statistics/")
    assert site.table("chips") in ann.get("/history/?variant=traditional")
    verdict = site.facts.get("review", r"mistakes? in \d+ decisions")
    assert re.search(verdict, ann.get(site.table("points") + "review/"))
    assert site.table("upload") in ann.get("/history/data/")
    assert site.table("guest") in zoe.get("/history/")
    day = date.fromisoformat(site.facts["made_on"]) + site.moved_by
    assert site.table("daily") in ann.get(f"/daily/{day}/")


def every_page_opens(site):
    # Deals that Dee is playing cannot be watched, and are checked where she finishes them.
    watched = [name for name in site.facts["games"] if not name.endswith("under way")]
    games = [site.table(name) + page for name in watched for page in GAME_PAGES]
    opened = set()
    for visitor, paths in (
        (site.visitor("Ann"), ["/", *games]),
        (site.visitor("Zoë"), ["/", "/history/", "/accounts/"]),
        (sign_in(Visitor(site.server), "Bob"), ["/"]),
        (Visitor(site.server), ["/", f"/join/{site.facts['room_code']}/"]),
        (sign_in(Visitor(site.server), "Root"), ["/admin/"]),
    ):
        opened |= follow_links(visitor, paths)
    assert {"/leaderboard/", "/history/statistics/", "/admin/games/report/1/change/"} <= opened
    tables = [path for path in opened if re.fullmatch(r"/admin/games/game/\d+/change/", path)]
    assert len(tables) >= len(site.facts["games"]) - 1  # An upload is no table.


def follow_links(visitor, paths):
    """Opens these, and every page that they lead to. A query string makes no new page."""
    waiting, opened = list(paths), set()
    while waiting:
        address = waiting.pop()
        if (path := urlsplit(address).path) in opened:
            continue
        opened.add(path)
        page = visitor.get(quote(address, safe="/?&=%+"))
        assert visitor.status == 200, f"{address} answers {visitor.status}"
        for link in re.findall(r'<a\b[^>]*\bhref="([^"]+)"', page):
            target = urldefrag(urljoin(visitor.url, html.unescape(link))).url
            if target.startswith(visitor.server.url + "/"):
                waiting.append(target.removeprefix(visitor.server.url))
    return opened


def the_half_played_hand_goes_on(site):
    zoe, token = site.visitor("Zoë"), site.facts["games"]["half played"]
    with zoe.at(token) as line:
        assert list(line.hand) == site.facts["hand"]
        hint = site.facts["hint"]  # a sentence in the first release, and since then its figures
        figures = [f"{each}%" for each in re.findall(r'": (\d+)', json.dumps(hint))]
        assert all(part in words(line.frames[0]) for part in figures or [hint])
        line.play_until()
    record = json.dumps(zoe.record(token))
    replayed = hearts("replay", "-", input=record, data_dir=site.server.data_dir)
    assert replayed.returncode == 0, replayed.stderr


def friends_go_on_with_their_mutes_and_blocks(site):
    token, chat = site.facts["games"]["friends"], site.facts["chat"]
    people = {name: site.visitor(name) for name in chat}
    assert "Zoë" in people["Ann"].get("/lobby/").partition("/lobby/unblock/")[2]
    with ExitStack() as stack:
        lines = {name: stack.enter_context(each.at(token)) for name, each in people.items()}
        heard = {
            name: [author for author, said in chat.items() if said in words(line.frames[0])]
            for name, line in lines.items()
        }
        assert heard["Ann"] == ["Ann"]
        assert heard["Bob"] == ["Ann", "Bob", "Zoë"]
        assert cards_played(lines["Ann"].state) >= 20
        play_together(
            lines.values(), lambda state: round_number(state) > 1 or state["phase"] == "over"
        )
    assert len(people["Bob"].record(token)["rounds"]) == 1


def the_room_still_takes_people(site):
    token, newcomer = site.facts["games"]["room"], Visitor(site.server)
    assert newcomer.press(f"/join/{site.facts['room_code']}/", nickname="Cy") == token
    with site.visitor("Bob").at(token) as host, newcomer.at(token) as line:
        host.send("start")
        line.reach(phase="play")  # The room's rules have no passing.
        assert len(line.hand) == 13
