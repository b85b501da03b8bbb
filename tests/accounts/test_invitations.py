import logging
import re

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Admission, Invitation, User
from accounts.services.deletion import delete_account
from hearts_site.backends.logs import RedactingFormatter
from tests.accounts.steps import sign_up, signed_in
from tests.admin.steps import act, moderator
from tests.support.people import client_of

INVITATIONS = "/admin/accounts/invitation/"


@pytest.fixture(autouse=True, params=[{"private": True}, {"sign_up_open": False}], ids=str)
def _closed(request, db):
    Admission.objects.create(pk=1, **request.param)


def join(link, name):
    return sign_up(Client(), name, url=link)


def test_a_link_from_the_panel_admits_people_until_it_is_withdrawn():
    staff = client_of(User.objects.create_superuser("Root"))
    page = staff.post(f"{INVITATIONS}add/", {"label": "the cousins", "places": ""}, follow=True)
    link = re.search(r'data-invitation="(.*?)"', page.text)[1]
    assert signed_in(sign_up(Client(), "Eve").client) is None
    for name in ("Ada", "Bob"):
        assert join(link, name).client.get("/lobby/").status_code == 200

    invitation = Invitation.objects.get()
    act(staff, INVITATIONS, "withdraw", invitation)
    assert "has been withdrawn" in join(link, "Cy").text
    assert {each.name for each in invitation.members.all()} == {"Ada", "Bob"}
    assert link not in staff.get(f"{INVITATIONS}{invitation.pk}/change/").text


def test_a_place_goes_to_an_account_and_not_to_a_refused_form(ada):
    link = Invitation.objects.create().get_absolute_url()
    assert "taken" in join(link, "Ada").text
    assert signed_in(join(link, "Bob").client).name == "Bob"
    assert "used up" in join(link, "Cy").text
    delete_account(user=User.objects.get(username="Bob"))
    assert not Invitation.objects.get().members.exists()
    assert join(link, "Cy").status_code == 410


def test_an_expired_or_mistyped_link_says_so():
    link = Invitation.objects.create(expires_at=timezone.now()).get_absolute_url()
    assert "has expired" in join(link, "Ada").text
    assert "no such invitation" in join(f"{link[:-2]}/", "Ada").text
    assert not User.objects.exists()


def test_a_guest_who_is_invited_becomes_the_account(client, guest):
    sign_up(client, "Ada", url=Invitation.objects.create().get_absolute_url())
    assert (signed_in(client).pk, signed_in(client).is_guest) == (guest.pk, False)


def test_only_those_who_may_invite_see_a_link():
    invitation = Invitation.objects.create()
    page = moderator("view_invitation").get(f"{INVITATIONS}{invitation.pk}/change/")
    assert (page.status_code, invitation.token in page.text) == (200, False)


def test_a_link_stays_out_of_the_log():
    invitation = Invitation.objects.create()
    record = logging.makeLogRecord(
        {"name": "django", "msg": f"Error: {invitation.get_absolute_url()}"}
    )
    assert invitation.token not in RedactingFormatter().format(record)
