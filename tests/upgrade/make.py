"""Have a release write a small site, and keep it here for the upgrade tests.

    python -m tests.upgrade.make COMMIT

What is kept for a release is never made again: it is evidence of what that release wrote.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from io import BytesIO
from lzma import compress
from pathlib import Path

from tests.support.client import GAME_FORM, Visitor
from tests.support.postgresql import empty_database
from tests.support.server import PATIENCE, ROOT, Server, environment
from tests.upgrade import make_groups
from tests.upgrade.steps import PASSWORD, cards_played, play_together, sign_in

SHORT_GAME = GAME_FORM | {"length": "other", "target": "25"}
CHIP_GAME = GAME_FORM | {"variant": "traditional"}
CHAT = {"Ann": "Shall we? <b>♥</b>", "Bob": "A line that Ann muted", "Zoë": "A line Ann blocked"}
OWN_SETTINGS = """
# As a host writes them.
HEARTS_SITE_NAME="Zoë's table #1"
HEARTS_LANGUAGE = de
HEARTS_METRICS_TOKEN='a$b#c'
HEARTS_BACKUP_KEEP=7
"""


class Release(Server):
    def __init__(self, checkout, data_dir):
        program = [sys.executable, str(checkout / "manage.py")]
        super().__init__(data_dir, {"PYTHONPATH": checkout}, program=program, prepared=False)

    def run(self, *args, **settings):
        env = environment(self.data_dir, **self.env, **settings)
        return subprocess.check_output([*self.program, *args], env=env, text=True)

    def wait_for(self, query):
        deadline = time.monotonic() + 3 * PATIENCE
        while not self.db.query(query):
            assert time.monotonic() < deadline, query
            time.sleep(0.1)


def account(server, name):
    visitor = Visitor(server)
    visitor.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    assert visitor.cookie("sessionid")
    return visitor


def finished(visitor, path, **form):
    token = visitor.press(path, **form)
    with visitor.at(token) as line:
        line.play_until()
    return token


def rated_game(*people):
    (token,) = {each.press("/play/online/", queue="black_lady_50") for each in people}
    with ExitStack() as stack:
        lines = [stack.enter_context(each.at(token)) for each in people]
        lines[0].send("start")
        play_together(lines)
    return token


def given_up(visitor):
    token = visitor.press("/play/new/", **GAME_FORM)
    with visitor.at(token) as line:
        line.play_until(lambda state: cards_played(state) > 8)
        line.send("leave")
        line.reach(phase="over")
    return token


def half_played_with_a_hint(visitor):
    token = visitor.press("/play/new/", **SHORT_GAME)
    with visitor.at(token) as line:
        line.play_until(lambda state: state["ownTurn"] and cards_played(state) >= 24)
        line.send("hint")
        visitor.server.wait_for("SELECT 1 FROM games_seat WHERE hint != '{}'")
        return token, list(line.hand)


def quarrel(people):
    """A friends' game in its first round, with chat, a mute, a block and a report."""
    ann, bob, zoe = people.values()
    server = ann.server
    token, code = ann.open_room(**SHORT_GAME, clocks="none")
    bob.post(f"/join/{code}/")
    zoe.post(f"/join/{code}/", nickname="Zoë")
    ((bob_id,),) = server.db.query("SELECT id FROM accounts_user WHERE username = 'Bob'")
    ((zoe_id,),) = server.db.query("SELECT id FROM accounts_user WHERE nickname = 'Zoë'")
    with ExitStack() as stack:
        lines = [stack.enter_context(each.at(token)) for each in people.values()]
        lines[0].send("start")
        play_together(lines, lambda state: cards_played(state) >= 20)
        for line, text in zip(lines, CHAT.values(), strict=True):
            line.send("say", text=text)
        server.wait_for("SELECT 1 FROM games_chatmessage GROUP BY game_id HAVING count(*) = 3")
        lines[0].send("mute", person_id=bob_id)
        lines[0].send("block", person_id=zoe_id)
        server.wait_for("SELECT 1 FROM games_block")
    reason = re.search(r'name="reason" value="(\w+)"', ann.get(f"/games/{token}/report/"))[1]
    ann.post(f"/games/{token}/report/", person=zoe_id, reason=reason, details="She was rude.")
    server.wait_for("SELECT 1 FROM games_report")
    return token


def paused_by_an_administrator(visitor, administrator):
    token = visitor.press("/play/guided/")
    ((key,),) = visitor.server.db.query("SELECT id FROM games_game WHERE token = ?", token)
    action = re.search(r'value="(pause\w*)"', administrator.get("/admin/games/game/"))[1]
    administrator.post("/admin/games/game/", action=action, _selected_action=key, index=0)
    visitor.server.wait_for("SELECT 1 FROM django_admin_log")
    return token


def populate(server, kept):
    root = ("--noinput", "--username=Root", "--email=root@example.org")
    server.run("createsuperuser", *root, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    people = {"Ann": account(server, "Ann"), "Bob": account(server, "Bob"), "Zoë": Visitor(server)}
    ann, bob, zoe = people.values()
    dee, games, facts = make_groups.populate(ann, bob, kept)
    games |= {
        "daily": finished(ann, "/daily/"),
        "points": finished(ann, "/play/new/", **SHORT_GAME, jack_of_diamonds="on"),
        "chips": finished(ann, "/play/new/", **CHIP_GAME),
        "guest": finished(zoe, "/play/new/", **SHORT_GAME),
        "rated": rated_game(ann, bob),
        "given up": given_up(ann),
        "friends": quarrel(people),
        "paused": paused_by_an_administrator(bob, sign_in(Visitor(server), "Root")),
    }
    games["half played"], hand = half_played_with_a_hint(zoe)
    games["room"], code = bob.open_room(passing="none")
    review = f"/games/{games['points']}/review/"
    ann.post(review + "analysis/", round=1, seat=0)
    games["practice"] = ann.press(review + "practice/", round=1, seat=0, at=12)
    ann.post("/history/data/", text=zoe.get(f"/games/{games['guest']}/record.json"))
    games["upload"] = re.search(r"/games/(\w+)/review/", ann.url)[1]
    server.wait_for("SELECT 1 FROM games_dailydeal WHERE expert_scores IS NOT NULL")
    server.wait_for("SELECT 1 FROM games_analysis GROUP BY seat HAVING count(due_at) = 0")

    (kept / "games.jsonl").write_bytes(ann.get("/history/games.jsonl").encode())
    (kept / "scores.jsonl").write_text(server.run("replay", kept / "games.jsonl", "--json"))
    (kept / "games.csv").write_bytes(ann.get("/history/games.csv").encode())
    for name in ("points", "chips", "rated", "upload"):
        (kept / f"{name}.json").write_bytes(ann.get(f"/games/{games[name]}/record.json").encode())
    ((hint,),) = server.db.query("SELECT hint FROM games_seat WHERE hint != '{}'")
    people["Dee"] = dee
    return facts | {
        "made_on": datetime.now(UTC).date().isoformat(),
        "sessions": {name: each.cookie("sessionid") for name, each in people.items()},
        "games": games,
        "room_code": code,
        "hand": hand,
        "hint": json.loads(hint)["reason"],
        "chat": CHAT,
        "review": re.search(r"\w+ mistakes? in \d+ decisions", ann.get(review))[0],
    }


def postgresql_dump(server):
    """The same site, after the release has moved it to PostgreSQL, as SQL for any version."""
    pg_dump = shutil.which("pg_dump") or sys.exit("This needs PostgreSQL's pg_dump.")
    with empty_database() as url:
        server.run("transfer", DATABASE_URL=url)
        dump = subprocess.check_output([pg_dump, "--inserts", "--no-owner", "--no-acl", url])
    return re.sub(rb"(?m)^(\\(un)?restrict|SET transaction_timeout).*\n", b"", dump)


def settings_file(server):
    """As `hearts hosting` writes it, with a host's own lines after."""
    with tempfile.TemporaryDirectory() as folder:
        server.run("hosting", "hearts.example.org", folder)
        return Path(folder, "hearts.env").read_text("utf-8") + OWN_SETTINGS


def main(commit):
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", commit], cwd=ROOT, text=True)
    kept = Path(__file__).parent / "releases" / commit.strip()
    kept.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data_dir, tempfile.TemporaryDirectory() as checkout:
        source = subprocess.check_output(["git", "archive", kept.name], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(source)) as archive:
            archive.extractall(checkout, filter="data")
        with Release(Path(checkout), data_dir) as server:
            facts = populate(server, kept)
            backup = server.run("backup").strip()
        assert "Traceback" not in server.log, server.log
        with tarfile.open(kept / "backup.tar.xz", "w:xz") as archive:
            archive.add(backup, "backup")
        (kept / "postgresql.sql.xz").write_bytes(compress(postgresql_dump(server)))
        (kept / "hearts.env").write_text(settings_file(server), "utf-8")
    (kept / "facts.json").write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
