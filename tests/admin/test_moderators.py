"""The group that every site is given."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.contrib.auth.models import Group
from django.db import connection

from accounts.models import User
from tests.admin.steps import GAMES, PLAYERS, REPORTS, act
from tests.support.people import client_of

migration = import_module("accounts.migrations.0002_private_site_and_moderators")


def migrate():
    migration.add_moderators(apps, SimpleNamespace(connection=connection))
    return Group.objects.get(name="Moderators")


def test_a_new_site_has_the_group_with_all_its_permissions(server):
    granted = server.db.query(
        "SELECT codename FROM auth_permission p, auth_group_permissions gp, auth_group g "
        "WHERE p.id = gp.permission_id AND g.id = gp.group_id AND g.name = 'Moderators'"
    )
    wanted = {name for names in migration.MODERATORS_MAY.values() for name in names}
    assert {name for (name,) in granted} == wanted


def test_a_moderator_keeps_order_and_no_more(ann):
    mod = User.objects.create_user("Mod", is_staff=True)
    mod.groups.add(migrate())
    browser = client_of(mod)
    assert "Muted 1 player" in act(browser, PLAYERS, "mute", ann).text
    assert {browser.get(page).status_code for page in (GAMES, REPORTS)} == {200}
    for page in (f"{PLAYERS}{ann.pk}/password/", "/admin/accounts/invitation/add/"):
        assert browser.get(page).status_code == 403


def test_a_group_of_the_hosts_own_is_left_alone(db):
    migrate().permissions.clear()
    assert not migrate().permissions.exists()


def test_a_group_without_staff_status_gets_a_warning(staff, ann):
    fields = {"username": "Ann", "groups": migrate().pk}
    assert (
        "until you also tick" in staff.post(f"{PLAYERS}{ann.pk}/change/", fields, follow=True).text
    )
