"""Web Push, against a stand-in for a push service on loopback."""

import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid01, Vapid02

from accounts.models import PushDevice
from accounts.services.deletion import delete_account
from accounts.services.push_devices import MOST_DEVICES
from games.models import Delivery
from games.rules.messages.message import Message
from games.services.notifications import NotificationKind, notify, push
from games.services.notifications.base import Outgoing
from tests.support.notifications import deliver
from tests.support.people import PASSWORD, client_of, guest, person
from tests.support.push import PushService

pytestmark = pytest.mark.django_db
DEVICES = "/notifications/devices/"


@pytest.fixture
def service(settings):
    with PushService() as running:
        settings.HEARTS_PUSH_ORIGINS = [running.origin]
        yield running


def subscribe(client, subscription, **request):
    return client.post(DEVICES, subscription, "application/json", **request)


def tell(player, key="challenge"):
    notify(
        player_ids=[player.pk],
        kind=NotificationKind.CHALLENGE_ANSWERED,
        key=key,
        message=Message("challenge_answered"),
        url="/history/",
        sender_id=person().pk,
    )
    deliver()


def reached(service, player):
    service.received.clear()
    tell(player)
    return sorted(each.path for each in service.received)


def test_a_push_is_encrypted_for_the_browser_and_signed_with_the_pages_key(
    ann_client, ann, service
):
    assert subscribe(ann_client, service.subscription()).status_code == 201
    tell(ann)
    (sent,) = service.received
    message = service.read(sent)
    assert (message["url"], message["title"]) == (
        "/history/",
        NotificationKind.CHALLENGE_ANSWERED.label,
    )
    assert "has played your challenge" in message["body"]
    assert int(sent.headers["TTL"]) == 3 * 86400
    key = re.search(r'data-key="(.*?)"', ann_client.get("/notifications/").text)[1]
    token = re.fullmatch(rf"vapid t=(.*),k={key}", sent.headers["Authorization"])[1]
    assert Vapid01.verify(key, f"WebPush {token}")
    assert Vapid02.verify(sent.headers["Authorization"])
    assert json.loads(urlsafe_base64_decode(token.split(".")[1]))["aud"] == service.origin


def test_pushes_about_one_subject_share_a_topic(ann_client, ann, service):
    subscribe(ann_client, service.subscription())
    for key in ("one", "one", "two"):
        tell(ann, key)
    first, again, other = (each.headers["Topic"] for each in service.received)
    assert first == again != other
    assert re.fullmatch(r"[\w-]{1,32}", first)


def test_a_long_text_is_cut_to_fit(ann_client, ann, service):
    device = str(subscribe(ann_client, service.subscription()).json()["id"])
    long = "🂭" * 5000
    push.PushWay().send(Outgoing(ann, device, NotificationKind.NIGHT, "k", long, long, "/", None))
    assert len(service.received[0].body) <= 4096


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_removed(ann_client, ann, service, status):
    subscribe(ann_client, service.subscription())
    service.status = status
    tell(ann)
    assert not PushDevice.objects.exists()


def test_a_busy_service_is_tried_again_when_it_says(ann_client, ann, service):
    subscribe(ann_client, service.subscription())
    service.status, service.headers = 429, {"Retry-After": "600"}
    tell(ann)
    wait = Delivery.objects.get(way="push").due_at - timezone.now()
    assert timedelta(minutes=9) < wait <= timedelta(minutes=10)


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(ann_client, ann, service, status):
    subscribe(ann_client, service.subscription())
    service.status, service.headers = status, {"Location": f"{service.origin}/elsewhere"}
    assert reached(service, ann) == ["/phone"]
    assert "redirect" in Delivery.objects.get(way="push", due_at=None).error


def test_the_origin_is_checked_again_when_sending(ann_client, ann, service, settings):
    subscribe(ann_client, service.subscription())
    settings.HEARTS_PUSH_ORIGINS = []
    assert reached(service, ann) == []
    assert "HEARTS_PUSH_ORIGINS" in Delivery.objects.get(way="push").error


def test_only_the_browsers_services_and_the_hosts_are_allowed(settings):
    """These are only compared as text. Nothing is sent."""
    settings.HEARTS_PUSH_ORIGINS = ["https://push.example.org:443"]
    allowed = [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://WEB.push.apple.com:443/a",
        "https://wns2-db5p.notify.windows.com/w/?token=a%2b",
        "https://push.example.org/a",
    ]
    refused = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\nb",
        "https://push.example.org:444/a",
        "",
    ]
    assert list(filter(push.is_allowed, allowed + refused)) == allowed


def test_a_bad_subscription_is_refused_with_its_cause(ann_client, service):
    good = service.subscription()
    for sent, cause in (
        ("{", "as JSON"),
        ("[" * 100_000, "as JSON"),
        ([], "as JSON"),
        ({"endpoint": good["endpoint"]}, "both keys"),
        (good | {"endpoint": "http://127.0.0.1:1/"}, "push service"),
        (good | {"endpoint": good["endpoint"] + "x" * 2000}, "endpoint"),
        (good | {"keys": good["keys"] | {"auth": "é"}}, "auth"),
        (good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "p256dh"),
    ):
        answer = subscribe(ann_client, sent)
        assert (answer.status_code, cause in answer.json()["error"]) == (400, True), sent
    assert not PushDevice.objects.exists()


def test_devices_are_limited_listed_and_removed_by_their_owner_only(ann_client, ann, bob, service):
    firefox = {"User-Agent": "Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0"}
    for name in [*range(MOST_DEVICES), 0]:
        last = subscribe(ann_client, service.subscription(name), headers=firefox).json()["id"]
    assert "Remove one first" in subscribe(ann_client, service.subscription()).json()["error"]
    assert "Firefox, Android" in ann_client.get("/notifications/").text
    exported = ann_client.get("/notifications/notifications.json").json()["push_devices"]
    assert len(exported) == MOST_DEVICES
    for client, left in ((client_of(bob), MOST_DEVICES), (ann_client, MOST_DEVICES - 1)):
        client.post(f"{DEVICES}remove/", {"device": last})
        assert ann.push_devices.count() == left


def test_signing_out_or_in_as_another_ends_that_browsers_pushes(ann, bob, service):
    browsers = {name: client_of(ann) for name in ("phone", "tablet", "laptop")}
    for name, client in browsers.items():
        subscribe(client, service.subscription(name))
    browsers["phone"].post("/accounts/logout/")
    browsers["tablet"].post("/accounts/login/", {"username": "Bob", "password": PASSWORD})
    assert (reached(service, ann), reached(service, bob)) == (["/laptop"], [])


def test_a_new_password_ends_the_other_browsers_pushes(ann_client, ann, service):
    subscribe(ann_client, service.subscription("laptop"))
    subscribe(client_of(ann), service.subscription("stolen"))
    new = dict.fromkeys(("new_password1", "new_password2"), "jack-of-diamonds-10")
    ann_client.post("/accounts/password_change/", {"old_password": PASSWORD, **new})
    assert reached(service, ann) == ["/laptop"]


def test_a_guests_browser_keeps_its_pushes_on_signing_in(ann, service):
    visitor = guest()
    phone = client_of(visitor)
    subscribe(phone, service.subscription())
    subscribe(client_of(visitor), service.subscription("signed-out"))
    phone.post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    assert reached(service, ann) == ["/phone"]
    phone.post("/accounts/logout/")
    assert reached(service, ann) == []


def test_a_subscription_has_one_owner_and_ends_with_the_account(ann, bob, service):
    for player in (ann, bob):
        subscribe(client_of(player), service.subscription())
    assert (reached(service, ann), reached(service, bob)) == ([], ["/phone"])
    delete_account(user=bob)
    assert not PushDevice.objects.exists()


def test_the_service_worker_is_the_same_for_everyone(ann_client):
    script = "/service-worker.js?language=fr"
    assert ann_client.get(script).text == Client().get(script).text
    assert "Pas de connexion" in ann_client.get(script).text
