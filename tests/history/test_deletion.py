from django.apps import apps
from django.core import serializers
from django.test import Client

from accounts.models import User
from games import rules
from games.models import Game, Rating, Reason, Status
from games.services.archive import uploads
from games.services.core.reading import game_record, read_table
from games.services.duplicate import daily
from games.services.moderation import reports
from games.services.play import chat, seating
from tests.support.people import PASSWORD, person
from tests.support.text import text_of

from .games import friends_game, online_game, play, solo_game

DELETE = "/accounts/delete/"


def everything_stored():
    rows = (row for model in apps.get_models() for row in model._base_manager.all())
    return serializers.serialize("json", rows).lower()


def test_a_wrong_password_deletes_nothing(ann_client):
    assert "not your password" in text_of(ann_client.post(DELETE, {"password": "guess"}))
    assert User.objects.named("Ann").exists()


def test_no_row_keeps_the_name_the_address_or_the_chat(client, bob, cy):
    leaver = person("Quillfeather")
    User.objects.filter(pk=leaver.pk).update(email="inbox@example.org")
    shared = friends_game(bob, leaver, cy)
    chat.say(token=shared.token, player_id=leaver.pk, text="my own words")
    chat.say(token=shared.token, player_id=bob.pk, text="what bob said")
    for reported in (leaver, cy):
        reports.send_report(
            game=shared, player_id=bob.pk, person_id=reported.pk, reason=Reason.ABUSE
        )
    record = game_record(play(shared))
    uploads.import_record(owner=leaver, record=rules.read_record(record))
    daily.attempt_daily(player=leaver)
    Client().post("/accounts/login/", {"username": "Quillfeather", "password": "wrong"})
    traces = ("quillfeather", "inbox@example.org", "my own words")
    assert all(trace in everything_stored() for trace in traces)

    client.force_login(leaver)
    client.post(DELETE, {"password": PASSWORD})
    assert [trace for trace in traces if trace in everything_stored()] == []
    assert game_record(shared) == record | {"players": ["Bob", "Deleted player", "Cy", "Otto"]}
    assert [line.text for line in read_table(shared.token).chat] == ["what bob said"]
    assert person("Quillfeather").pk != leaver.pk


def test_open_seats_go_to_computers_and_a_rated_game_is_still_rated(ann_client, ann, bob):
    earlier = online_game(ann, bob)
    for player in (bob, ann):
        seating.leave_table(token=earlier.token, player_id=player.pk)
    rated, alone, before = online_game(ann, bob), solo_game(ann), Rating.objects.get(player=bob).mu
    other_device = Client()
    other_device.force_login(ann)

    ann_client.post(DELETE, {"password": PASSWORD})
    assert other_device.get("/accounts/").status_code == 302
    assert Game.objects.get(pk=alone.pk).status == Status.ABANDONED
    assert [seat.player for seat in read_table(rated.token).people] == [bob]
    assert play(rated).status == Status.FINISHED
    assert Rating.objects.get(player=bob).mu > before
    assert [rating.player for rating in Rating.objects.listed()] == [bob]
    assert ann_client.get("/players/Ann/").status_code == 404
    ann_client.force_login(bob)
    assert "Online: Deleted player and 2 Medium computers" in text_of(ann_client.get("/history/"))
