"""A release's score pads, puzzle ratings, club and challenge, made through its pages."""

import re
from contextlib import ExitStack

from tests.support.client import ROOM_FORM, Visitor
from tests.upgrade.steps import add_pad_round, cards_played, play_together, round_number

PAD_FORM = {"variant": "black_lady", "passing": "rotate", "moon": "others_add"}
CLUB_FORM = ROOM_FORM | {"name": "Donnerstag ♥", "seating": "mixed", "max_rounds": 2}
HELD_SEASONS = (1, 2)


def path_of(visitor):
    return visitor.url.removeprefix(visitor.server.url)


def pad(owner, names, rounds, **rules):
    fields = {f"name_{seat}": name for seat, name in enumerate(names)}
    owner.post("/pad/", **PAD_FORM, **fields, **rules)
    path = path_of(owner)
    for hearts, queen in rounds:
        add_pad_round(owner, path, hearts, queen)
    return path


def pads(owner):
    names, rounds = ("Ann", "Bob", "Dee", "Oma Käthe"), [((1, 2, 4, 6), 3), ((0, 5, 1, 7), 3)]
    return {
        "finished": pad(owner, names, rounds, length="other", target=25),
        "under way": pad(owner, names, [((3, 3, 3, 4), 0), ((0, 13, 0, 0), 1)], length=100),
    }


def answer_puzzles(visitor, count):
    """Gives the rating that they leave."""
    for _ in range(count):
        page = visitor.get("/puzzles/")
        key = re.search(r'name="puzzle" value="([^"]+)"', page)[1]
        cards = re.findall(r'name="cards" value="(\w\w)"(?![^>]*disabled)', page)
        for size in (1, 2, 3):  # a puzzle about the pass takes several cards
            visitor.post("/puzzles/", puzzle=key, cards=" ".join(cards[:size]))
            if "answer=" in visitor.url:
                break
        assert "answer=" in visitor.url, key
    return visitor.get("/history/puzzles.csv").split()[-1].split(",")[-1]


def deal(club, people, **fields):
    """The first is the organiser. Gives each person's table."""
    server = people[0].server
    for each in people:
        each.post(club + "sit/")
    ((held,),) = server.db.query("SELECT sittings_held FROM games_club")
    people[0].press(club + "start/", after=held, **fields)
    tables = []
    for each in people:
        link = re.search(r'href="/games/(\w+)/"', each.get("/"))
        tables.append(link[1])
    return tables


def club_game(club, people):
    (token,) = set(deal(club, people))
    with ExitStack() as stack:
        play_together([stack.enter_context(each.at(token)) for each in people])
    return token


def club_with_an_event(ann, bob, dee, finished_pad):
    """In its second season. Ann has finished the event's deals, and Dee is in their second."""
    server = ann.server
    ann.post("/clubs/new/", name=CLUB_FORM["name"])
    club = path_of(ann)
    ann.post(club + "rules/", **CLUB_FORM | {"clocks": "none"})
    assert path_of(ann) == club
    invitation = re.search(r"/clubs/join/[\w-]+/", ann.get(club))[0]
    bob.post(invitation)
    dee.post(invitation, nickname="Dee")
    games = {"club, first season": club_game(club, [ann, bob, dee])}
    members = server.db.query("SELECT player_id FROM games_membership ORDER BY id")
    seats = {f"seat_{seat}": player for seat, (player,) in enumerate(members)}
    ann.post(f"{club}standings/pad/?pad={finished_pad}", **seats)
    ann.post(club + "standings/new/", after=1, name="Winter")
    games["club, second season"] = club_game(club, [ann, bob, dee])
    bob.post(club + "sit/", stand=members[1][0])
    games["event, finished"], games["event, under way"] = deal(club, [ann, dee], event="")
    with ann.at(games["event, finished"]) as line:
        line.play_until()
    hand = stop_in_round_two(dee, games["event, under way"])
    return games, {"path": club, "invitation": invitation, "event": 3, "hand": hand}


def stop_in_round_two(visitor, token):
    with visitor.at(token) as line:
        line.play_until(
            lambda state: state["ownTurn"] and round_number(state) == 2 and cards_played(state) > 8
        )
        return list(line.hand)


def challenge(sender, finisher, slow):
    """Open, with one attempt finished and one under way."""
    form = PAD_FORM | {"level": "easy", "length": 50, "max_rounds": 2}
    games = {"challenge, sent": sender.press("/play/new/", **form)}
    with sender.at(games["challenge, sent"]) as line:
        line.play_until()
    sender.post(f"/games/{games['challenge, sent']}/challenge/")
    path = path_of(sender)
    games["challenge, finished"] = finisher.press(path)
    with finisher.at(games["challenge, finished"]) as line:
        line.play_until()
    games["challenge, under way"] = slow.press(path)
    hand = stop_in_round_two(slow, games["challenge, under way"])
    return games, {"path": path, "hand": hand}


def populate(ann, bob, kept):
    """Gives Dee, who is a guest, the games that were played, and the facts to keep."""
    dee, pad_paths = Visitor(ann.server), pads(ann)
    club_games, club = club_with_an_event(ann, bob, dee, pad_paths["finished"])
    challenge_games, challenged = challenge(ann, bob, dee)
    ratings = {"Ann": answer_puzzles(ann, 4), "Dee": answer_puzzles(dee, 2)}
    downloads = {"pads.json": "/pad/pads.json", "puzzles.csv": "/history/puzzles.csv"}
    for number in HELD_SEASONS:
        downloads[f"standings-{number}.csv"] = f"{club['path']}standings.csv?season={number}"
    for name, path in downloads.items():
        (kept / name).write_bytes(ann.get(path).encode())
    facts = {"club": club, "challenge": challenged, "pads": pad_paths, "puzzle_ratings": ratings}
    return dee, club_games | challenge_games, facts
