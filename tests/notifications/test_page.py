"""The page of notifications, and their place in an account's life."""

from datetime import time

import pytest
from django.test import Client

from accounts.models import User
from accounts.services.deletion import delete_account
from games.models import Delivery, Notification, NotificationSettings
from games.rules import Rules
from games.services.duplicate import challenges
from games.services.notifications import NotificationKind, choices, inbox
from tests.notifications.steps import tell
from tests.support.notifications import deliver
from tests.support.people import PASSWORD, client_of, guest
from tests.support.tables import play_until, solo_game
from tests.support.text import text_of

PAGE = "/notifications/"


def unread(player):
    return len(inbox.bells([player.pk])[player.pk]["unread"])


def test_the_list_is_ones_own_and_newest_first_and_opening_it_reads_it(ann_client, ann, bob, wait):
    for player, key in [(ann, "first"), (bob, "other"), (ann, "second")]:
        tell(player, key, sender=guest("O'Hara"))
        wait(minutes=1)
    ann_client.get(f"{PAGE}?peek")
    assert unread(ann) == 2
    page = ann_client.get(PAGE).text
    assert page.index('"/second/"') < page.index('"/first/"')
    assert "/other/" not in page
    assert "O&#x27;Hara has played" in page
    assert (unread(ann), unread(bob)) == (0, 1)


def test_settings_are_saved_and_ending_quiet_hours_releases_what_they_held(
    ann_client, ann, pager, wait
):
    form = {"pager.your_turn": "on", "site.night": "on", "time_zone": "Asia/Tokyo"}
    ann_client.post(PAGE, form | {"quiet_from": "20:00", "quiet_until": "7:00", "has_sound": "on"})
    tell(ann, "turn")
    tell(ann, "night", kind=NotificationKind.NIGHT)
    wait(hours=1)
    assert (pager.sent, [each.url for each in inbox.listed(ann.pk)]) == ([], ["/night/"])
    assert inbox.bells([ann.pk])[ann.pk]["sound"]
    ann_client.post(PAGE, form)
    deliver()
    assert [each.url for each in pager.sent] == ["/turn/"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"quiet_from": "22:00"}, "both a start and an end"),
        ({"quiet_from": "22:00", "quiet_until": "22:00"}, "must differ"),
        ({"quiet_from": "25:00", "quiet_until": "8:00"}, "Enter a valid time"),
        ({"time_zone": "Mars/Olympus"}, "not one of the available choices"),
    ],
)
def test_bad_settings_are_explained_and_not_saved(ann_client, fields, why):
    assert why in text_of(ann_client.post(PAGE, {"time_zone": "UTC", **fields}))
    assert not NotificationSettings.objects.exists()


def test_a_browser_gives_a_time_zone_only_to_someone_who_has_none(ann):
    for name in ("../etc", "Asia/Calcutta", "Europe/Paris"):
        choices.adopt_time_zone(player_id=ann.pk, name=name)
    assert User.objects.get().time_zone == "Asia/Calcutta"


def test_a_message_is_in_its_readers_language_chosen_or_not(ann, bob, cy, pager):
    for each in (ann, bob):
        client_of(each).get("/learn/", headers={"Accept-Language": "fr-CA,en;q=0.5"})
    User.objects.filter(pk=bob.pk).update(preferences={"language": "de"})
    Client().post("/play/", headers={"Accept-Language": "es"})
    newcomer, sender = User.objects.get(is_guest=True), guest()
    for each in (ann, bob, cy, newcomer):
        tell(each, sender=sender)
    deliver()
    assert [each.body.split()[0] for each in pager.sent] == ["Invité", "Gast", "Guest", "Invitado"]
    assert len({each.title for each in pager.sent}) == 4


def test_a_challenger_hears_when_a_challenge_has_been_played(ann_client, ann, bob):
    first = play_until(solo_game(ann, Rules(max_rounds=1))).game
    challenge = challenges.send(game=first, player_id=ann.pk)
    attempt = challenges.accept(challenge=challenge, player=bob)
    assert not Notification.objects.exists()
    play_until(attempt.token)
    assert "Bob has played your challenge" in text_of(ann_client.get(PAGE))
    assert "Bob" in text_of(ann_client.get(Notification.objects.get().url))


def test_the_export_has_the_settings_and_the_notifications(ann_client, ann, bob):
    NotificationSettings.objects.create(player=ann, quiet_from=time(22), quiet_until=time(8))
    tell(ann, sender=bob)
    tell(bob)
    exported = ann_client.get(f"{PAGE}notifications.json").json()
    assert exported["settings"]["quiet_from"] == "22:00:00"
    assert [each["text"].split()[0] for each in exported["notifications"]] == ["Bob"]


def test_a_guest_who_signs_in_keeps_notifications_settings_and_zone(ann, bob, pager):
    dee = guest("Dee")
    choices.adopt_time_zone(player_id=dee.pk, name="Europe/Paris")
    choices.switch(player_id=dee.pk, way="pager", on=False, kinds=["night"])
    for player, key in [(dee, "own"), (dee, "both"), (ann, "both")]:
        tell(player, key)
    tell(ann, "to-herself", sender=dee)
    tell(bob, "sent", sender=dee)
    client_of(dee).post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    deliver()
    sent = [(each.player, each.url) for each in pager.sent]
    assert sent == [(ann, "/own/"), (ann, "/both/"), (bob, "/sent/")]
    assert pager.sent[-1].body.startswith("Ann ")
    ann.refresh_from_db()
    assert ann.time_zone == "Europe/Paris"
    assert ann.notification_settings.switches == {"pager.night": False}


def test_deleting_an_account_erases_what_it_got_and_sent(ann, bob):
    ann.time_zone, ann.browser_language = "Europe/Paris", "fr"
    choices.switch(player_id=ann.pk, way="site", on=True)
    tell(ann, sender=bob)
    tell(bob, sender=ann)
    delete_account(user=ann)
    deliver()
    assert not any(each.objects.exists() for each in (Notification, NotificationSettings, Delivery))
    assert User.objects.filter(pk=ann.pk, time_zone="", browser_language="").exists()
