"""Names as each reader sees them: translated stock names, alphabetical order and lists."""

import pytest
from django.utils import translation

from accounts.models import User
from accounts.services.deletion import delete_account
from games.live.render.contents import all_regions
from games.rules import Rules
from games.rules.messages.message import Message
from games.services.clubs import members
from games.services.core.reading import read_table
from games.services.play import chat
from games.words import listed, say
from tests.support.people import client_of, person
from tests.support.tables import play_until, room

pytestmark = pytest.mark.django_db

GUEST = {"de": "Gast", "en": "Guest", "es": "Invitado", "fr": "Invité"}
DELETED = {"de": "Gelöschtes Konto", "es": "Cuenta eliminada", "fr": "Compte supprimé"}
ALPHABETICAL = ["apfel", "Ärzte", "Émile", "Eva", "Zebra"]


def named(guest, language):
    return f"{GUEST[language]} {1000 + guest.pk % 9000}"


def page(player, path, language):
    response = client_of(player).get(path, headers={"accept-language": language}, follow=True)
    assert response.status_code == 200
    return response.getvalue().decode()


def test_readers_of_one_table_each_see_a_guest_in_their_language():
    ann, guest = person(), User.objects.create_guest()
    token = room(ann, guest, rules=Rules(max_rounds=1))
    chat.say(token=token, player_id=guest.pk, text="Hallo")
    for table in (read_table(token), play_until(token)):
        for language in GUEST:
            with translation.override(language):
                shown = "".join(all_regions(table, 0).values())
                shown += say(Message("person_joined", name=guest.name))
            assert [each for each in GUEST if named(guest, each) in shown] == [language]


@pytest.mark.parametrize("language", DELETED)
def test_no_page_of_a_game_has_an_english_stock_name(language):
    ann, gone, guest = User.objects.create_superuser("Ann"), person(), User.objects.create_guest()
    token = room(ann, gone, guest, rules=Rules(max_rounds=1))
    game = play_until(token).game
    delete_account(user=gone)
    for path in (
        *(f"/games/{token}/{each}" for each in ("", "summary/", "review/")),
        *("/history/", "/admin/accounts/user/", f"/admin/games/game/{game.pk}/change/"),
    ):
        shown = page(ann, path, language)
        assert named(guest, language) in shown, path
        assert named(guest, "en") not in shown, path
        assert "Deleted player" not in shown, path
    assert DELETED[language] in page(ann, f"/games/{token}/summary/", language)
    assert named(guest, "en") in page(ann, f"/games/{token}/record.json", language)


def test_a_stock_name_is_stored_in_english_and_found_in_any_language():
    guest, ann = User.objects.create_guest(), person()
    with translation.override("fr"):
        User.objects.filter(pk=ann.pk).update(muted_as=guest.name)
    assert User.objects.get(pk=ann.pk).muted_as == named(guest, "en")
    for language in GUEST:
        assert list(User.objects.matching(named(guest, language).lower())) == [guest]


def test_the_admin_panel_has_no_english_heading():
    index = page(User.objects.create_superuser("Ann"), "/admin/games/", "de")
    assert "Games" not in index


def test_clubs_and_their_members_are_in_alphabetical_order():
    founder = person("Organiser")
    for name in ("Zebra", "Eva", "Ärzte", "Émile", "apfel"):
        club = members.create_club(founder=founder, name=name)
    for name in ("Zebra", "Eva", "Ärzte", "Émile", "apfel"):
        members.join(club=club, player=person(name))
    for path in ("/clubs/", f"{club.get_absolute_url()}members/"):
        shown = page(founder, path, "de")
        assert sorted(ALPHABETICAL, key=shown.rindex) == ALPHABETICAL, path


@pytest.mark.parametrize(
    ("last", "word"),
    [
        *((name, "e") for name in ("Inés", "isabel", "Íñigo", "Hilda", "Yvonne")),
        *((name, "y") for name in ("Bea", "Hierro", "Yolanda", "Héctor")),
    ],
)
def test_spanish_has_e_before_the_sound_of_i(last, word):
    with translation.override("es"):
        assert listed(["Ana", last]) == f"Ana {word} {last}"
    with translation.override("de"):
        assert listed(["Ana", last]) == f"Ana und {last}"


def test_spanish_has_e_before_a_guest():
    guest = User.objects.create_guest()
    with translation.override("es"):
        assert listed(["Ana", guest.name]) == f"Ana e {named(guest, 'es')}"
