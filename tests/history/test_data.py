import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from accounts.limits import RateLimit
from accounts.models import User
from games import rules
from games.models import Chooser, Game, Kind, Move, Participant, Performance, Status
from games.services.archive import exports, uploads
from games.services.archive.copying import copy_into
from games.services.core.editing import edit_table
from games.services.core.reading import game_record, load_table
from games.services.ops.verifying import faults_of
from games.services.play.opening import create_table
from games.views.history import data
from tests.support.people import person
from tests.support.text import download, pieces_of, text_of

from .games import friends_game, one_suit_each, play, solo_game

CHIPS = rules.Rules(rules.Variant.TRADITIONAL, max_rounds=3, chips=40)


@pytest.fixture
def record(bob):
    return game_record(play(solo_game(bob, rules.Rules(max_rounds=2))))


def upload(client, content):
    return client.post("/history/data/", {"file": SimpleUploadedFile("game.json", content)})


def uploaded():
    return Game.objects.filter(kind=Kind.IMPORTED)


def test_all_records_stream_in_pieces_and_hold_no_round_in_play(ann_client, ann, bob, monkeypatch):
    monkeypatch.setattr(exports, "RECORDS_AT_ONCE", 2)
    games = [play(solo_game(ann)), play(solo_game(ann, CHIPS), rounds=1), solo_game(ann)]
    solo_game(bob)
    response = ann_client.get("/history/games.jsonl", headers={"Accept-Encoding": "gzip"})
    assert response.is_async
    pieces = pieces_of(response)
    records = [json.loads(line) for line in b"".join(pieces).splitlines()]
    assert len(pieces) == 2
    assert records == [game_record(game) for game in reversed(games[:2])]
    assert [len(each["rounds"]) for each in records] == [1, 1]


def test_names_stay_text_in_the_spreadsheet_and_numbers_stay_numbers(ann_client, ann):
    friends_game(ann, person("=1+1"), person("@Zoë"), person("-2"))
    subtracts = rules.Rules(
        max_rounds=1, passing=rules.Passing.NONE, moon=rules.Moon.SHOOTER_SUBTRACTS
    )
    play(solo_game(ann, subtracts, deals={1: one_suit_each(0)}))
    moon, shared = csv.DictReader(io.StringIO(download(ann_client, "/history/games.csv")))
    assert (moon["points"], moon["chips"], moon["place"], moon["left"]) == ("-26", "", "1", "Milo")
    assert [shared[side] for side in ("left", "across", "right")] == ["'=1+1", "'@Zoë", "'-2"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_is_kept_as_it_was_played_and_counts_for_nothing(client, record, encoding):
    response = upload(client, json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding))
    game = uploaded().get()
    assert response.url == f"/games/{game.token}/review/"
    assert game_record(game) == record
    assert (game.status, game.due_at, game.host.is_guest) == (Status.FINISHED, None, True)
    assert not Participant.objects.filter(game=game).exists()
    assert not Performance.objects.filter(game=game).exists()
    assert {move.chooser for move in Move.objects.filter(round__game=game)} == {Chooser.COPY}


def test_a_pasted_chip_game_keeps_its_ledger_across_commits(client, bob, monkeypatch):
    monkeypatch.setattr(uploads, "ROUNDS_AT_ONCE", 2)
    client.post("/history/data/", {"text": json.dumps(game_record(play(solo_game(bob, CHIPS))))})
    assert uploaded().get().round_number == 3
    assert faults_of(uploaded().get()) == []


def test_an_unfinished_round_is_left_out_and_names_stay_text(client, record):
    record["rounds"][-1]["plays"] = "2C"
    record["players"] = ["<b>Ann</b>", "x" * 500, "\0\ud800\u202e", "Zoë"]
    upload(client, json.dumps(record).encode())
    game = uploaded().get()
    assert [seat.name for seat in game.seats.all()] == ["<b>Ann</b>", "x" * 40, "Seat 2", "Zoë"]
    page = client.get(game.get_absolute_url(), follow=True)
    assert "unfinished last round was left out" in text_of(page)
    assert b"<b>" not in page.content
    assert len(game_record(game)["rounds"]) == 1


def test_a_broken_record_gets_replays_message_and_hides_no_other(client, record):
    broken = json.loads(json.dumps(record))
    broken["rounds"][0]["plays"] = "2C 2C"
    text = f"{json.dumps(broken)}\n{json.dumps(record)}"
    problem = next(rules.read_records(io.BytesIO(text.encode())))
    response = client.post("/history/data/", {"text": text})
    assert f"Record 1: {problem}" in text_of(response)
    assert "Uploaded 1 game." in text_of(response)
    assert response.context["form"]["text"].value() == text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "holds no record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not valid JSON"),
        (b"date,score\n" * 5000, "line 1, column 1: not valid JSON"),
        (b"[" * 100_000, "nested more than"),
        (b'{"format": "' + b"x" * 2_000_001, "over the limit of 2 MB"),
        (b'{"format": "hearts-record/1", "rounds": []}', "no finished round"),
    ],
    ids=["empty", "picture", "spreadsheet", "nested", "huge", "unplayed"],
)
def test_a_refused_upload_names_the_cause_and_makes_nothing(client, content, said):
    assert said in text_of(upload(client, content))
    assert not Game.objects.exists()
    assert not User.objects.exists()


def test_reading_stops_after_too_many_faults_and_says_so(client, record):
    said = text_of(upload(client, f"{json.dumps(record)}\n".encode() + b"{}" * 5000))
    assert "reading stopped at record 202" in said
    assert "Uploaded 1 game." in said


def test_all_records_has_the_uploads_after_the_games(ann_client, ann, bob, monkeypatch):
    monkeypatch.setattr(exports, "RECORDS_AT_ONCE", 2)
    records = [game_record(play(solo_game(bob))) for _ in range(3)]
    upload(ann_client, "\n".join(map(json.dumps, records)).encode())
    assert "/history/games.jsonl" in ann_client.get("/history/data/").text
    own = game_record(play(solo_game(ann)))
    lines = download(ann_client, "/history/games.jsonl").splitlines()
    assert list(map(json.loads, lines)) == [own, *reversed(records)]


def test_one_person_cannot_use_up_their_networks_uploads(ann_client, bob, record, monkeypatch):
    monkeypatch.setattr(data, "UPLOADS", RateLimit("uploads", count=3, seconds=3600))
    monkeypatch.setattr(data, "OWN_UPLOADS", RateLimit("own-uploads", count=2, seconds=3600))
    content = json.dumps(record).encode()
    assert [upload(ann_client, content).status_code for _ in range(4)] == [302, 302, 429, 429]
    ann_client.force_login(bob)
    assert upload(ann_client, content).status_code == 302


def test_only_an_upload_can_be_removed_and_only_by_its_owner(ann_client, ann, bob, record):
    own, others = (
        uploads.import_record(owner=owner, record=rules.read_record(record)) for owner in (ann, bob)
    )
    played = solo_game(ann)
    for game in (own, others, played):
        ann_client.post(f"/games/{game.token}/delete/")
    assert list(Game.objects.filter(pk__in=(own.pk, others.pk, played.pk)).order_by("pk")) == [
        others,
        played,
    ]


def test_rounds_copied_to_a_table_leave_it_as_it_would_be_loaded(ann):
    *whole, last = rules.read_record(game_record(play(solo_game(ann, CHIPS)))).rounds
    game = create_table(Kind.PRACTICE, CHIPS)
    with edit_table(game.token) as draft:
        copy_into(draft, [*whole, last.rewound(5)])
        draft.game.status = Status.PLAYING
    loaded = load_table(game.token)
    for part in ("round", "standing", "results", "round_id", "moves_made"):
        assert getattr(draft, part) == getattr(loaded, part)
    assert faults_of(loaded.game) == []


def test_a_large_upload_uses_up_more_of_the_hours_allowance(client, record, monkeypatch):
    monkeypatch.setattr(data, "UPLOADS", RateLimit("uploads", count=3, seconds=3600))
    monkeypatch.setattr(data, "ROUNDS_FOR_AN_UPLOAD", 1)
    first, second = (client.post("/history/data/", {"text": json.dumps(record)}) for _ in range(2))
    assert (first.status_code, second.status_code, uploaded().count()) == (302, 429, 1)
    assert second.context["form"]["text"].value() == json.dumps(record)


@pytest.mark.django_db(transaction=True)
def test_an_upload_leaves_the_database_free_between_its_commits(bob, record, monkeypatch):
    rests = []
    monkeypatch.setattr(uploads, "ROUNDS_AT_ONCE", 1)
    monkeypatch.setattr(uploads.time, "sleep", lambda _: rests.append(connection.in_atomic_block))
    uploads.import_record(owner=bob, record=rules.read_record(record))
    assert rests == [False, False]


def test_a_record_uploaded_before_is_not_copied_however_it_is_spelled(ann_client, ann, bob, record):
    uploads.import_record(owner=person("Cy"), record=rules.read_record(record))
    first = upload(ann_client, json.dumps(record).encode())
    record["players"][0] = "Renamed"
    record["rounds"][0]["hands"][0] = " ".join(reversed(record["rounds"][0]["hands"][0].split()))
    again = upload(ann_client, json.dumps(record, indent=2).encode("utf-16"))
    assert (again.url, uploaded().filter(host=ann).count()) == (first.url, 1)
    assert "You already have this game" in text_of(ann_client.get(again.url))


def test_a_file_adds_only_the_games_that_are_new(ann_client, ann, record):
    game = play(solo_game(ann, CHIPS), rounds=1)
    downloaded_early = game_record(game)
    records = (record, record, downloaded_early, game_record(play(game)))
    text = "\n".join(map(json.dumps, records))
    said = text_of(ann_client.post("/history/data/", {"text": text}, follow=True))
    assert "Uploaded 1 game." in said
    assert "3 records are of games that you already have" in said
    assert game_record(uploaded().get()) == record


def test_the_same_deal_played_on_or_otherwise_is_another_game(ann, bob, record):
    deals = {1: rules.read_record(record).rounds[0].dealt}
    otherwise = play(solo_game(bob, rules.Rules(max_rounds=2), deals=deals), 1, level="medium")
    shorter = record | {"rounds": record["rounds"][:1]}
    other_rules = shorter | {"rules": record["rules"] | {"max_rounds": 3}}
    for each in (shorter, record, other_rules, game_record(otherwise)):
        assert uploads.store_record(owner=ann, record=rules.read_record(each)).is_new


def test_a_record_that_another_tab_stores_meanwhile_is_kept_once(ann, record, monkeypatch):
    store = uploads.import_record
    monkeypatch.setattr(uploads, "import_record", lambda **given: store(**given) and store(**given))
    assert uploads.store_record(owner=ann, record=rules.read_record(record)) == (
        uploaded().get(),
        False,
    )


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "utf-16")])
def test_the_sites_own_spreadsheet_is_told_apart(ann_client, ann, separator, encoding):
    play(solo_game(ann))
    sheet = download(ann_client, "/history/games.csv").replace(",", separator)
    said = text_of(upload(ann_client, sheet.encode(encoding)))
    assert "holds results, not games" in said
    assert "JSON" not in said
