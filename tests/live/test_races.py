"""Things that happen at the same moment, on the real server."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Barrier
from time import sleep

from games.rules import read_record
from tests.support.client import PATIENCE, Visitor


def together(work, items):
    barrier = Barrier(len(items))

    def run(item):
        barrier.wait(PATIENCE)
        return work(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def visitors(server, count):
    made = [Visitor(server) for _ in range(count)]
    for each in made:
        each.get("/")
    return made


def test_four_passes_at_once_all_count(server):
    host, *friends = people = visitors(server, 4)
    token, code = host.open_room()
    for friend in friends:
        friend.press(f"/join/{code}/")
    with ExitStack() as stack:
        lines = [stack.enter_context(each.at(token)) for each in people]
        lines[0].send("start")
        for line in lines:
            line.reach(phase="pass")
        passed = [set(line.choices[:3]) for line in lines]
        together(lambda line: line.answer(), lines)
        for seat, line in enumerate(lines):
            line.reach(phase="play")
            assert passed[seat - 1] < set(line.hand)


def test_two_people_take_the_last_seat(server):
    host, second, third, *rivals = visitors(server, 5)
    token, code = host.open_room()
    for friend in (second, third):
        friend.press(f"/join/{code}/")
    pages = together(lambda rival: rival.post(f"/join/{code}/"), rivals)
    assert sorted(rival.url.endswith(f"/games/{token}/") for rival in rivals) == [False, True]
    assert sum("This room is full" in page for page in pages) == 1


def test_twenty_people_press_play_online_together_and_twice(start_server):
    people = visitors(start_server(HEARTS_MATCH_SECONDS=300), 20)
    for each in people:
        each.press("/play/")  # a guest already, so that both presses are one person's
    tokens = together(lambda each: each.press("/play/online/"), people * 2)
    assert tokens[:20] == tokens[20:]
    assert sorted(Counter(tokens[:20]).values()) == [4] * 5
    with ExitStack() as stack:
        tables = zip(people, tokens, strict=False)
        lines = [(token, stack.enter_context(each.at(token))) for each, token in tables]
        for _, line in lines:
            line.reach(phase="pass")
        places = {(token, line.state["seat"]) for token, line in lines}
    assert len(places) == 20


def test_someone_who_closes_the_tab_while_waiting_is_not_seated(start_server):
    stays, goes = visitors(start_server(HEARTS_MATCH_SECONDS=5), 2)
    token = stays.press("/play/online/")
    with stays.at(token) as line:
        with goes.at(goes.press("/play/online/")) as closed:
            assert closed.state["seat"] == 1
        line.reach(phase="pass")
    with goes.at(token) as line:
        assert line.state["seat"] is None


def test_a_card_against_its_own_timeout(start_server):
    clock, rng = 0.05, Random(1)
    (host,) = visitors(start_server(HEARTS_CARD_SECONDS=clock), 1)
    token, _ = host.open_room(max_rounds=2)
    with host.at(token) as line:
        line.send("start")
        while line.state["phase"] != "over":
            if line.state["status"] == "paused":
                line.send("back")
            elif line.state["ownTurn"]:
                sleep(rng.uniform(0.6, 1.4) * clock)
                line.answer()
            line.until(lambda header: "version" in header)
    record = host.record(token)
    assert read_record(record).standing.over
    shown = [event["card"] for event in line.events if event["kind"] == "played"]
    assert " ".join(shown) == " ".join(round_["plays"] for round_ in record["rounds"])
    assert any(event["kind"] == "timed_out" for event in line.events)
