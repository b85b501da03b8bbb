"""Rules that a player saves under a name."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game, SavedRules
from games.models.saved_rules import MOST_SAVED
from games.rules import NAMED_GAMES, Rules
from games.services.modes import saved_rules
from games.services.ops.accounts import merge_guest
from games.services.ops.erasure import erase_player
from tests.support.text import text_of

pytestmark = pytest.mark.django_db

OURS = Rules.from_dict({"values": {"KS": 5}, "sun": True})
FIELDS = {"game": "black_lady", "value_KS": "5", "sun": "on"}


def names(player):
    return sorted(player.saved_rules.values_list("name", flat=True))


def test_rules_are_saved_without_a_game_and_used_again_in_a_room(client):
    page = client.post("/play/new/", FIELDS | {"save_as": "<Gran’s>", "preview": "save"})
    assert "Saved as “&lt;Gran’s&gt;”." in page.text
    assert not Game.objects.exists()
    saved = SavedRules.objects.get()
    assert client.get(f"/play/new/?saved={saved.pk}").context["form"].rules == OURS
    client.post("/play/friend/")
    client.post(f"/games/{Game.objects.get().token}/settings/", {"saved": saved.pk})
    assert Game.objects.get().rules == OURS


def test_nobody_else_can_use_or_change_them(ann):
    saved = saved_rules.save(owner=ann, name="Ours", rules=OURS)
    other = Client()
    other.post("/play/new/", {"game": "spot", "saved": saved.pk})
    assert Game.objects.get().rules == NAMED_GAMES["spot"]
    other.post(f"/play/saved/{saved.pk}/delete/")
    assert other.post(f"/play/saved/{saved.pk}/", {"name": "Mine"}).status_code == 404
    assert names(ann) == ["Ours"]


def test_at_the_limit_only_a_name_in_use_can_be_saved(ann, ann_client):
    for number in range(MOST_SAVED):
        saved_rules.save(owner=ann, name=f"Rules {number}", rules=Rules())
    assert "You have 20 saved rules" in text_of(
        ann_client.post("/play/new/", FIELDS | {"save_as": "More"})
    )
    assert not Game.objects.exists()
    ann_client.post("/play/new/", FIELDS | {"save_as": "RULES 3"})
    assert ann.saved_rules.get(name="RULES 3").rules == Game.objects.get().rules == OURS
    assert ann.saved_rules.count() == MOST_SAVED


def test_renaming_downloading_and_deleting(ann, ann_client):
    first, second = (saved_rules.save(owner=ann, name=name, rules=OURS) for name in "AB")
    refused = ann_client.post(f"/play/saved/{first.pk}/", {"name": "b"})
    assert "You already have rules called “B”." in text_of(refused)
    ann_client.post(f"/play/saved/{first.pk}/", {"name": "Sunday"})
    ann_client.post(f"/play/saved/{second.pk}/delete/")
    assert "The king of spades scores 5" in text_of(ann_client.get("/play/saved/"))
    (exported,) = ann_client.get("/play/saved/rules.json").json()["saved_rules"]
    assert (exported["name"], Rules.from_dict(exported["rules"])) == ("Sunday", OURS)
    erase_player(ann)
    assert not SavedRules.objects.exists()


def test_a_guests_rules_join_the_accounts(ann):
    guest = User.objects.create_guest()
    for owner, name, rules in [
        *((ann, "Same", OURS), (guest, "same", OURS)),
        *((ann, "Clash", Rules()), (guest, "Clash", OURS), (guest, "New", OURS)),
    ]:
        saved_rules.save(owner=owner, name=name, rules=rules)
    merge_guest(guest, ann)
    assert names(ann) == ["Clash", "Clash 2", "New", "Same"]
    assert ann.saved_rules.get(name="Clash 2").rules == OURS
