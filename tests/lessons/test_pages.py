"""The course's pages, and the progress that they keep."""

import re

import pytest

from accounts.limits import RateLimit
from accounts.models import User
from games.lessons.course import LESSONS
from games.models import LessonProgress
from games.views.lessons import pages
from tests.support.people import PASSWORD
from tests.support.text import download

pytestmark = pytest.mark.django_db

DUCKING = LESSONS["ducking"]


def answer(client, index, *, right=True, lesson=DUCKING):
    position = lesson.positions[index]
    card = next(each for each in position.choices if (each in position.accepted) == right)
    fields = {"position": index, "card": card.code}
    return client.post(f"/learn/lessons/{lesson.slug}/frames/", fields).json()["frames"]


def pass_test(client, lesson=DUCKING, *, missing=()):
    for index in range(len(lesson.taught), len(lesson.positions)):
        if index in missing:
            answer(client, index, right=False, lesson=lesson)
        answer(client, index, lesson=lesson)


def done(client):
    return re.findall('data-lesson="([a-z-]+)" data-done', client.get("/learn/lessons/").text)


def panel(frames):
    last = [each["regions"]["panel"] for each in frames if "panel" in each["regions"]][-1]
    return " ".join(re.sub("<[^>]*>", " ", last).split())


def test_a_visitor_sees_every_lesson_and_becomes_a_guest_only_by_answering(client):
    assert re.findall('data-lesson="([a-z-]+)"', client.get("/learn/lessons/").text) == [*LESSONS]
    assert all(client.get(f"/learn/lessons/{slug}/").status_code == 200 for slug in LESSONS)
    assert client.get("/learn/lessons/bridge/").status_code == 404
    assert not User.objects.exists()
    answer(client, 0)
    assert "Step 2 of 3" in client.get("/learn/lessons/ducking/").text


def test_a_lesson_is_passed_by_its_whole_test_in_order(client):
    answer(client, 5)
    answer(client, 3)
    answer(client, 5)
    assert done(client) == []
    answer(client, 4)
    answer(client, 5)
    assert done(client) == ["ducking"]
    assert "Step 1 of 3" in client.get("/learn/lessons/ducking/").text


def test_the_stars_are_the_best_count_of_first_tries(client):
    for missing, stars in (((3, 4), 1), ((3, 4, 5), 1), ((), 3)):
        pass_test(client, missing=missing)
        assert LessonProgress.objects.get().first_tries == stars


@pytest.mark.parametrize(
    ("slug", "index", "own", "best"),
    [
        ("following-suit", 0, "Your score for the round is 1", "Your score for the round is"),
        ("stopping-a-moon", 0, "Luna", "Your score for the round is"),
        ("the-score", 1, "The game ends, and you lose it.", "The game goes on."),
        ("chip-game", 0, "Nobody wins the pool, so it stays.", "You win 20 chips."),
        ("chip-game", 2, "You win 10 chips.", "You win 20 chips."),
        ("partners", 5, "Your side’s score for the round is 2", "for the round is 0."),
    ],
)
def test_a_wrong_card_is_played_out_and_compared(client, slug, index, own, best):
    yours, better = panel(answer(client, index, right=False, lesson=LESSONS[slug])).split(
        "The best"
    )
    assert own in yours
    assert best in better


@pytest.mark.parametrize("slug", ["passing", "partners"])
def test_no_frame_shows_another_hands_card_before_it_is_played(client, slug):
    position = LESSONS[slug].test[0]
    known = {card.code for card in position.view.hand}
    known |= {card.code for card in position.view.board.plays} if position.view.board else set()
    for frame in answer(client, len(LESSONS[slug].taught), right=False, lesson=LESSONS[slug]):
        for event in frame["header"]["events"]:
            known |= {event.get("card"), *event.get("received", ())}
        shown = set(re.findall(r"deck[^#\"]*#(\w\w)\"", "".join(frame["regions"].values())))
        shown |= set(re.findall(r"'([2-9TJQKA][CDHS])'", str(frame["header"])))
        assert shown <= known
    assert len(known) > len(position.view.hand)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"position": 0, "card": "3S"}, "follow"),
        ({"position": 0, "card": "AS"}, "ace of spades"),
        ({"position": 0, "card": "<b>"}, "card"),
        ({"position": -1, "card": "JH"}, "no such position"),
        ({"position": 6, "card": "JH"}, "no such position"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(client, fields, why):
    response = client.post("/learn/lessons/ducking/frames/", fields)
    assert response.status_code == 400
    assert why in response.json()["refused"]
    assert not User.objects.exists()


def test_one_person_has_a_limit(ann_client, monkeypatch):
    monkeypatch.setattr(pages, "REQUESTS", RateLimit("few-lesson-frames", count=1, seconds=60))
    answer(ann_client, 0)
    assert ann_client.get("/learn/lessons/ducking/frames/?position=1").status_code == 429


def test_a_guests_progress_joins_their_account_its_export_and_its_deletion(client, ann):
    client.force_login(ann)
    pass_test(client, missing=(3,))
    client.logout()
    pass_test(client)
    pass_test(client, LESSONS["voids"], missing=(4,))
    client.post("/accounts/login/", {"username": ann.username, "password": PASSWORD})
    assert done(client) == ["ducking", "voids"]
    header, *rows = download(client, "/history/lessons.csv").splitlines()
    assert header.endswith("lesson,passed,first_tries,positions_solved")
    assert [row.split(",")[::2] for row in rows] == [["ducking", "3"], ["voids", "2"]]
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not LessonProgress.objects.exists()
