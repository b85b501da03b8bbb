"""Uploads that are read in the background, and the pages of very long games."""

import io
import json
import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import rules
from games.models import Game, Upload
from games.models.upload import UploadedFile
from games.rules.records import record_file
from games.services.archive import upload_queue, uploads
from games.services.core.reading import game_record
from games.services.ops.erasure import erase_player
from games.services.ops.verifying import faults_of
from tests.history.long_games import long_record
from tests.history.test_data import upload, uploaded
from tests.support.client import Visitor
from tests.support.text import download, text_of


def file_of(*records):
    return "\n".join(map(json.dumps, records)).encode()


def test_a_large_upload_waits_shows_its_progress_and_is_reported_once(ann_client):
    records = long_record(40), long_record(20, seed=1)
    upload(ann_client, file_of(records[0], {"format": "other"}, records[1], records[0]))
    assert not Game.objects.exists()
    assert "Rounds read: 0 of 100" in text_of(ann_client.get("/history/data/"))
    assert "<progress" in ann_client.get("/history/data/progress/?of=1").text

    upload_queue.process_upload(Upload.objects.get().pk)
    assert ann_client.get("/history/data/progress/?of=1")["HX-Redirect"] == "/history/data/"
    assert not UploadedFile.objects.exists()
    said = text_of(ann_client.get("/history/data/"))
    for words in ("Uploaded 2 games.", "1 record is of a game that you already", "Record 2:"):
        assert words in said
    assert "Uploaded" not in text_of(ann_client.get("/history/data/"))
    assert [game_record(game) for game in uploaded().order_by("pk")] == list(records)


def test_one_that_is_cut_off_goes_on_and_leaves_no_half_game(ann_client, ann, monkeypatch):
    upload(ann_client, file_of(long_record(30), long_record(30, seed=1)))
    key, rests = Upload.objects.get().pk, [None] * 7
    with monkeypatch.context() as patched:
        patched.setattr(uploads.time, "sleep", lambda _: rests.pop())
        with pytest.raises(IndexError):
            upload_queue.process_upload(key)
    assert Upload.objects.get().rounds_done == 40
    upload_queue.process_upload(key)
    assert [(game.host, faults_of(game)) for game in uploaded()] == [(ann, [])] * 2
    assert "Uploaded 2 games." in text_of(ann_client.get("/history/data/"))


def test_one_that_keeps_failing_is_given_up_and_says_so(ann_client):
    upload(ann_client, file_of(long_record(60)))
    for _ in range(upload_queue.FAILURES_UNTIL_DROPPED):
        upload_queue.record_failure(job=upload_queue.next_job())
    assert upload_queue.next_job() is None
    assert "could not store record 1" in text_of(ann_client.get("/history/data/"))


def test_only_so_many_wait_and_they_go_with_their_owner(ann_client, ann):
    for seed in range(upload_queue.MOST_WAITING + 1):
        response = upload(ann_client, file_of(long_record(60, seed)))
    assert "You have 3 uploads waiting" in text_of(response)
    erase_player(ann)
    assert not UploadedFile.objects.exists()


def test_people_take_turns(ann, bob, cy):
    for owner in (ann, ann, ann, bob, bob, cy):
        upload_queue.enqueue(owner=owner, content=file_of(long_record(1)), rounds=1)
    served = []
    while job := upload_queue.next_job():
        served.append(job.owner)
        upload_queue.process_upload(job.pk)
    assert served == [ann, bob, cy, ann, bob, ann]


def upload_and_wait(client, content):
    upload(client, content)
    upload_queue.process_upload(Upload.objects.get().pk)
    return text_of(client.get("/history/data/"))


def test_the_site_takes_its_own_download_of_many_games(ann_client, monkeypatch):
    monkeypatch.setattr(uploads, "SLEEP_RATIO", 0)
    content = file_of(*(long_record(1, seed) for seed in range(201)))
    assert "Uploaded 201 games." in upload_and_wait(ann_client, content)
    downloaded = download(ann_client, "/history/games.jsonl")
    assert downloaded.encode().splitlines() == content.splitlines()[::-1]


def test_a_file_of_too_many_new_rounds_is_added_in_parts(ann_client, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_ROUNDS", 45)
    content = file_of(*(long_record(20, seed) for seed in range(3)))
    first, second = (upload_and_wait(ann_client, content) for _ in range(2))
    assert "Uploaded 2 games." in first
    assert "adds at most 45 rounds. Upload the same file again" in first
    assert "Uploaded 1 game." in second
    assert "at most" not in second
    assert uploaded().count() == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_survey_counts_keys_wherever_the_blocks_end(encoding):
    record = long_record(300) | {"players": ["hands", "rounds", "Cy", "Di"]}
    text = json.dumps(record, indent=1).replace('"hands":', '"Hands" :')
    for blanks in range(0, 500, 7):
        assert record_file.survey(io.BytesIO(("\n" * blanks + text).encode(encoding)))[:2] == (
            1,
            300,
        )


def test_a_fault_after_a_million_blank_lines_has_its_line_number():
    (fault,) = rules.read_records(io.BytesIO(b"\n" * 1_000_000 + b"nonsense"))
    assert "line 1000001," in str(fault)


def test_a_long_games_pages_read_only_what_they_show(ann_client, ann, monkeypatch):
    monkeypatch.setattr(uploads, "SLEEP_RATIO", 0)
    record = long_record(125)
    game = uploads.import_record(owner=ann, record=rules.read_record(record))
    path = game.get_absolute_url()
    assert game_record(game) == record
    assert "125 rounds" in text_of(ann_client.get(path, follow=True))
    with CaptureQueriesContext(connection) as queries:
        last = ann_client.get(f"{path}summary/?page=5")
    assert [row.number for row in last.context["rows"]] == [121, 122, 123, 124, 125]
    assert last.context["rows"][-1].result == rules.read_record(record).results[-1]
    about_rounds = [each["sql"] for each in queries if '"games_round"' in each["sql"]]
    assert about_rounds
    assert all("121" in sql for sql in about_rounds)
    ann_client.post(f"{path}delete/")
    assert not Game.objects.exists()


@pytest.mark.slow
def test_a_server_that_is_killed_in_the_middle_loses_nothing(start_server):
    server = start_server()
    visitor, record = Visitor(server), long_record(600)

    def wait_for(sql):
        deadline = time.monotonic() + 60
        while not server.db.query(sql):
            assert time.monotonic() < deadline
            time.sleep(0.02)

    assert 'id="uploading"' in visitor.upload(file_of(record))
    wait_for("SELECT 1 FROM games_upload WHERE rounds_done > 0")
    server.kill()
    assert server.db.query("SELECT 1 FROM games_upload WHERE rounds_done < 600")
    server.db.query("UPDATE games_upload SET due_at = created_at")  # as if its lease had run out
    server.start()
    wait_for("SELECT 1 FROM games_upload WHERE due_at IS NULL")
    assert "Uploaded 1 game." in visitor.get("/history/data/")
    ((token,),) = server.db.query("SELECT token FROM games_game")
    assert visitor.record(token) == record
