"""Confirmed addresses, the outbox and the mail way, against a real mail server."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.models import EmailState, OutgoingMail, User
from accounts.services.deletion import delete_account
from games.models import Delivery
from games.rules.messages.message import Message
from games.services.notifications import NotificationKind, notify
from tests.support import mail
from tests.support.mail import MailServer, links_in, path_in
from tests.support.notifications import deliver
from tests.support.people import PASSWORD, client_of, person
from tests.support.text import text_of

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]
ADDRESS, RESET = "ann@example.org", "/accounts/password_reset/"


@pytest.fixture
def smtp(request, settings, monkeypatch):
    server = MailServer(getattr(request, "param", "smtp+tls"))
    settings.HEARTS_ORIGIN = "https://hearts.example.org"
    settings.EMAIL_BACKEND = "hearts_site.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = mail.USER, mail.PASSWORD
    settings.EMAIL_USE_SSL = server.scheme == "smtp+ssl"
    settings.EMAIL_USE_TLS = not settings.EMAIL_USE_SSL
    with mail.AUTHORITY.cert_pem.tempfile() as trusted:
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        yield server.start()
    server.stop()


@pytest.fixture
def ann(ann):
    ann.email, ann.email_state = ADDRESS, EmailState.CONFIRMED
    ann.save()
    return ann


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


def give_address(client, address):
    page = client.post("/accounts/", {"email": address, "password": PASSWORD}, follow=True)
    deliver()
    return text_of(page)


def state_of(player):
    return User.objects.get(pk=player.pk).email_state


def later(**delta):
    return time_machine.travel(timezone.now() + timedelta(**delta))


@pytest.mark.parametrize("smtp", ["smtp+tls", "smtp+ssl"], indirect=True)
def test_notifications_are_mailed_once_the_address_is_confirmed(client, smtp):
    fields = {"username": "Zoë", "password1": PASSWORD, "password2": PASSWORD, "email": ADDRESS}
    assert "Open the link" in text_of(client.post("/accounts/signup/", fields, follow=True))
    zoe = User.objects.named("Zoë").get()
    tell(zoe)
    (confirmation,) = smtp.received
    assert (confirmation["To"], confirmation["Subject"]) == (
        ADDRESS,
        "Confirm your address for Hearts",
    )
    assert "is confirmed" in text_of(client.get(path_in(confirmation)))
    client.post("/accounts/language/", {"language": "de"})
    tell(zoe)
    _, told = smtp.received
    assert links_in(told)[0] == "https://hearts.example.org/history/"
    assert "Benachrichtigungen" in told.get_content()


def test_a_link_scanner_confirms_nothing_and_a_press_does_on_a_private_site(bob, smtp, settings):
    settings.HEARTS_PRIVATE = True
    give_address(client_of(bob), ADDRESS)
    path = path_in(smtp.received[0])
    assert "Confirm only if the account Bob" in text_of(Client().get(path))
    assert state_of(bob) == EmailState.PENDING
    Client().post(path)
    assert state_of(bob) == EmailState.CONFIRMED


def test_a_link_ends_after_three_days_or_with_its_address(bob, smtp):
    client = client_of(bob)
    give_address(client, "first@example.org")
    give_address(client, "second@example.org")
    first, second = map(path_in, smtp.received)
    assert client.post(first).status_code == 410
    assert client.post(second[:-3] + "/").status_code == 410
    with later(days=3, minutes=1):
        assert client.post(second).status_code == 410
    assert state_of(bob) == EmailState.PENDING


def test_only_a_different_address_is_unconfirmed(ann_client, ann, smtp):
    give_address(ann_client, ADDRESS.upper())
    assert (state_of(ann), smtp.received) == (EmailState.CONFIRMED, [])
    assert "Not confirmed" in give_address(ann_client, "new@example.org")
    tell(ann)
    assert [each["Subject"] for each in smtp.received] == ["Confirm your address for Hearts"]


def test_an_address_that_staff_change_is_unconfirmed(staff, ann):
    staff.post(
        f"/admin/accounts/user/{ann.pk}/change/", {"username": "Ann", "email": "a@example.org"}
    )
    assert state_of(ann) == EmailState.TRUSTED


def test_many_accounts_and_aliases_cannot_flood_a_stranger(smtp):
    for number in range(5):
        client = client_of(person())
        page = give_address(client, f"Stran.ger+{number}@example.org")
        client.post(RESET, {"email": f"Stran.ger+{number}@example.org"})
        deliver()
    assert "Too many confirmation links" in page
    assert len(smtp.received) == 3


def test_one_account_cannot_write_to_many_strangers(bob, smtp):
    for number in range(6):
        give_address(client_of(bob), f"stranger{number}@example.org")
    assert len(smtp.received) == 5


def test_an_address_from_before_confirmations_gets_resets_only(client, bob, smtp):
    User.objects.filter(pk=bob.pk).update(email=ADDRESS)
    client.post(RESET, {"email": ADDRESS})
    tell(bob)
    (reset,) = smtp.received
    assert path_in(reset).startswith("/accounts/reset/")
    client_of(bob).post("/accounts/email/")
    deliver()
    assert path_in(smtp.received[1]).startswith("/accounts/email/")


def test_an_unconfirmed_address_is_confirmed_on_the_way_to_a_reset(client, bob, smtp):
    User.objects.filter(pk=bob.pk).update(email=ADDRESS, email_state=EmailState.PENDING)
    for expected in ("/accounts/email/", "/accounts/reset/"):
        Client().post(RESET, {"email": ADDRESS})
        deliver()
        assert path_in(smtp.received[-1]).startswith(expected)
        client.post(path_in(smtp.received[-1]))


def test_one_post_unsubscribes_with_no_session_and_a_get_does_not(ann, smtp, settings):
    settings.HEARTS_PRIVATE = True
    tell(ann, "first")
    (told,) = smtp.received
    # As sent: mail providers ignore this header if it is encoded.
    assert dict(told.raw_items())["List-Unsubscribe"].strip() == f"<{links_in(told)[-1]}>"
    assert told["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    mail_program, path = Client(enforce_csrf_checks=True), path_in(told, -1)
    assert mail_program.get(path).status_code == 200
    assert mail_program.post(path.replace(f"/{ann.pk}-", f"/{ann.pk + 1}-")).status_code == 410
    assert (
        mail_program.post(path.replace("notifications/unsubscribe", "accounts/email")).status_code
        == 403
    )
    tell(ann, "second")
    assert "unsubscribed" in mail_program.post(path, {"List-Unsubscribe": "One-Click"}).text
    tell(ann, "third")
    assert len(smtp.received) == 2


def test_a_dead_mail_server_loses_nothing(client, ann, smtp):
    smtp.stop()
    known, unknown = (client.post(RESET, {"email": each}) for each in (ADDRESS, "x@example.org"))
    assert known.url == unknown.url
    tell(ann)
    assert "ConnectionRefusedError" in OutgoingMail.objects.get().error
    smtp.start()
    with later(minutes=1):
        deliver()
    assert len(smtp.received) == 2
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize(("code", "is_retried"), [(451, True), (554, False)])
def test_the_admin_panel_shows_a_refusal_without_its_link_and_retries(
    staff, ann, smtp, code, is_retried
):
    smtp.refusal = f"{code} We dislike {{link}}"
    Client().post(RESET, {"email": ADDRESS})
    tell(ann)
    assert "1 failed account mail" in text_of(staff.get("/admin/"))
    assert "1 failed notification" in text_of(staff.get("/admin/"))
    smtp.refusal = None
    for row, page in (
        (OutgoingMail.objects.get(), "/admin/accounts/outgoingmail/"),
        (Delivery.objects.get(way="mail"), "/admin/games/delivery/"),
    ):
        assert bool(row.due_at) == is_retried
        assert f"{code} We dislike [link]" in staff.get(f"{page}{row.pk}/change/").text
        staff.post(page, {"action": "retry", "_selected_action": row.pk})
    deliver()
    assert len(smtp.received) == 2


def test_queued_mail_ends_with_its_address_or_account(client, ann, smtp):
    client.post(RESET, {"email": ADDRESS})
    User.objects.filter(pk=ann.pk).update(email="other@example.org")
    deliver()
    client.post(RESET, {"email": "other@example.org"})
    delete_account(user=ann)
    assert (smtp.received, OutgoingMail.objects.count()) == ([], 0)


def test_a_site_without_a_mail_server_promises_none(client, bob, settings, capsys):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    page = give_address(client_of(bob), ADDRESS)
    assert ("does not send e-mail" in page, "Open the link" in page) == (True, False)
    assert "By e-mail" not in client_of(bob).get("/notifications/").text
    form = client.get(RESET).text
    assert ("cannot send e-mail" in form, "we will send" in form) == (True, False)
    assert "does not send e-mail" in client.post(RESET, {"email": ADDRESS}, follow=True).text
    assert "/accounts/reset/" in capsys.readouterr().out
