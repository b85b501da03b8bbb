"""Bot accounts: making them, their tokens, their mark, and what follows from their owner."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone, translation

from accounts import bot_presence, names
from accounts.models import ApiToken, User
from accounts.services import bot_accounts, moderation, tokens
from accounts.services.deletion import delete_account
from games.services.core.relations import blocked_ids
from games.services.friends import blocking
from games.services.ops.housekeeping import empty_guests
from games.templatetags.bot_accounts import fitted_name, initial
from tests.support.bot_accounts import api_client, bot_of, token_of
from tests.support.people import PASSWORD, client_of, guest

PAGE = "/accounts/bots/"


def shown_token(response):
    found = re.search(r'data-token="([^"]+)"[^>]*>\1<', response.text)
    return found and found[1]


def fresh(user):
    return User.objects.get(pk=user.pk)


@pytest.mark.parametrize(("page", "scope"), [(PAGE, "play"), ("/accounts/tokens/", "read")])
def test_a_token_is_shown_once_and_kept_nowhere(ann_client, page, scope):
    made = ann_client.post(page, {"name": "  Deep   Blue "})
    secret = shown_token(made)
    token = tokens.authenticate(secret)
    assert (token.name, token.scope) == ("Deep Blue", scope)
    assert "no-store" in made["Cache-Control"]
    again = ann_client.post(page, {"name": "Deep Blue"})
    assert "You already have" in again.text
    export = ann_client.get(f"{PAGE}bots.json").text
    assert "Deep Blue" in export
    assert token.digest not in export
    kept = [each.get_decoded() for each in Session.objects.all()], list(ApiToken.objects.values())
    assert secret not in f"{kept}{made.cookies}{again.text}{export}{ann_client.get(page).text}"


def test_the_page_gives_the_command_to_run(ann_client):
    made = ann_client.post(PAGE, {"name": "Deep"})
    assert f"HEARTS_TOKEN={shown_token(made)} hearts connect http://testserver/ " in made.text


@pytest.mark.parametrize(
    ("name", "why"),
    [("", "required"), ("BOB", "taken"), ("[bot] x", "cannot contain"), ("Gast 1234", "guests")],
)
def test_a_bad_name_is_refused(ann, bob, ann_client, name, why):
    assert why in ann_client.post(PAGE, {"name": name}).text
    assert not ann.bots.exists()


def test_the_number_of_bots_is_limited_and_deleting_frees_a_place_and_a_name(ann, ann_client):
    bots = [bot_of(ann) for _ in range(bot_accounts.MOST_BOTS)]
    assert "3 bots at most" in ann_client.post(PAGE, {"name": "More"}).text
    name = bots[0].username
    ann_client.post(f"{PAGE}{bots[0].pk}/delete/")
    assert tokens.authenticate(bots[0].secret) is None
    assert shown_token(ann_client.post(PAGE, {"name": name}))


def test_making_and_deleting_bots_is_rate_limited(ann, ann_client):
    bot_accounts.NEW_BOTS.allow(ann.pk, cost=bot_accounts.NEW_BOTS.count)
    assert "a lot of new bots" in ann_client.post(PAGE, {"name": "Deep"}).text


def test_only_a_person_with_an_account_has_bots(ann):
    for owner in (guest(), bot_of(ann)):
        with pytest.raises(ValidationError):
            bot_accounts.create_bot(owner=owner, name="Deep")


def test_replacing_a_token_ends_the_old_one_and_reloading_keeps_the_new(ann, ann_client):
    bot = bot_of(ann)
    form = {"replaces": bot.api_tokens.get().pk}
    secret = shown_token(ann_client.post(f"{PAGE}{bot.pk}/token/", form))
    assert tokens.authenticate(bot.secret) is None
    assert "only once" in ann_client.post(f"{PAGE}{bot.pk}/token/", form, follow=True).text
    assert tokens.authenticate(secret).user == bot
    ann_client.post(f"{PAGE}{bot.pk}/revoke/")
    assert tokens.authenticate(secret) is None


def test_a_refused_replacement_keeps_the_old_token(ann):
    bot = bot_of(ann)
    tokens.NEW_TOKENS.allow(ann.pk, cost=tokens.NEW_TOKENS.count)
    with pytest.raises(ValidationError):
        bot_accounts.replace_token(bot=bot)
    assert tokens.authenticate(bot.secret)


def test_own_tokens_are_limited_and_only_their_holder_revokes_them(ann, bob, ann_client):
    secret, *_ = [token_of(ann) for _ in range(tokens.MOST_TOKENS)]
    assert "5 tokens at most" in ann_client.post("/accounts/tokens/", {"name": "More"}).text
    revoke = f"/accounts/tokens/{tokens.authenticate(secret).pk}/revoke/"
    client_of(bob).post(revoke)
    assert tokens.authenticate(secret)
    ann_client.post(revoke)
    assert tokens.authenticate(secret) is None


@pytest.mark.parametrize(
    ("seconds", "idle", "is_saved"),
    [(50, False, False), (70, False, True), (3500, True, False), (3700, True, True)],
)
def test_last_use_is_saved_rarely(ann, seconds, idle, is_saved):
    secret = token_of(ann)
    first = tokens.authenticate(secret).last_used_at
    with time_machine.travel(first + timedelta(seconds=seconds)):
        tokens.authenticate(secret, idle=idle)
    assert (ApiToken.objects.get().last_used_at > first) == is_saved


def test_a_bot_is_online_while_it_waits_and_shortly_after(ann, ann_client):
    bot, now = bot_of(ann), timezone.now()
    assert ">Offline<" in ann_client.get(PAGE).text
    bot_presence.seen(bot.pk, waiting=50)
    assert ">Online<" in ann_client.get(PAGE).text
    for seconds, online in ((70, [bot]), (90, [])):
        with time_machine.travel(now + timedelta(seconds=seconds)):
            assert list(bot_accounts.online_bots()) == online


def test_a_new_password_revokes_every_token(ann, bob, ann_client):
    own, bots, others = token_of(ann), bot_of(ann).secret, bot_of(bob).secret
    assert "also revokes" in ann_client.get("/accounts/password_change/").text
    form = dict.fromkeys(("new_password1", "new_password2"), "jack-of-diamonds-10")
    ann_client.post("/accounts/password_change/", {"old_password": PASSWORD, **form})
    assert [bool(tokens.authenticate(each)) for each in (own, bots, others)] == [False, False, True]


@pytest.mark.parametrize(
    "change", [{"password": "md5$a$b"}, {"email": "a@example.org"}, {"is_staff": True}]
)
def test_a_bot_cannot_be_given_a_way_to_sign_in(ann, change):
    bot = bot_of(ann)
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.filter(pk=bot.pk).update(**change)


def test_a_bots_token_opens_no_page(ann, client):
    bot = bot_of(ann)
    assert "/login/" in api_client(bot).get("/accounts/").url
    refused = client.post("/accounts/login/", {"username": bot.username, "password": bot.secret})
    assert "do not match" in refused.text
    assert bot.secret not in refused.text


@pytest.mark.parametrize("name", ["[bot] Deep", "\uff3bbot\uff3d Deep", "Deep (Ann)"])
def test_nobody_can_type_the_mark(name):
    with pytest.raises(ValidationError):
        names.validate_name(names.tidy(name))


def test_a_fitted_name_keeps_the_mark_and_the_owner():
    shown = names.bot_name("O'Deep", "Ann")
    assert re.sub("<.*?>", "", fitted_name(shown)) == "[bot] O&#x27;Deep (Ann)"
    assert "<img" not in fitted_name("[bot] <img> (<img>)")  # An upload's names are any text.
    assert (initial(shown), fitted_name("Ann")) == ("O", "Ann")


def test_profiles_link_a_bot_and_its_owner(ann, client):
    bot = bot_of(ann, "Deep")
    assert f'href="/players/{ann.username}/"' in client.get("/players/Deep/").text
    assert f'"/players/Deep/"><bdi>{bot.name}' in client.get(f"/players/{ann.username}/").text
    assert list(User.objects.matching(bot.name)) == [bot]


def test_a_renamed_owner_shows_in_the_mark(ann, staff):
    bot = bot_of(ann, "Deep")
    staff.post(f"/admin/accounts/user/{ann.pk}/change/", {"username": "Anne"})
    assert fresh(bot).name == "[bot] Deep (Anne)"


def test_the_admin_shows_bots_and_tokens_but_no_secret(ann, staff):
    bot = bot_of(ann, "Deep", online=True)
    token, page = bot.api_tokens.get(), f"/admin/accounts/user/{bot.pk}/"
    for address in (
        *(f"{page}change/", f"/admin/accounts/user/{ann.pk}/change/"),
        *("/admin/accounts/user/?bot=1", f"/admin/accounts/apitoken/{token.pk}/change/"),
    ):
        text = staff.get(address).text
        assert bot.name in text
        assert token.digest not in text
    assert staff.get(f"{page}password/").status_code == 403
    assert "bot account online" in staff.get("/admin/").text
    staff.post(f"{page}change/", {"username": "Shallow"})
    assert fresh(bot).name == f"[bot] Shallow ({ann.name})"


def test_bots_are_suspended_and_reinstated_with_their_owner(ann):
    good, bad = bot_of(ann, online=True), bot_of(ann)
    moderation.suspend(user=bad, reason="A rude name")
    moderation.suspend(user=ann, reason="Spam")
    moderation.suspend(user=ann, reason="More spam")
    assert api_client(good).get("/api/v1/account").status_code == 403
    assert not bot_accounts.online_bots()
    moderation.reinstate(user=ann)
    assert (fresh(good).is_active, fresh(bad).suspended_for) == (True, "A rude name")
    client_of(ann).post(f"{PAGE}{bad.pk}/delete/")
    assert not fresh(bad).is_deleted


def test_bots_are_deleted_with_their_owner_and_stay_marked(ann):
    bot, own = bot_of(ann, "Deep"), token_of(ann)
    with time_machine.travel(timezone.now() + timedelta(days=4000)):
        assert not empty_guests()
    delete_account(user=ann)
    assert not tokens.authenticate(own)
    assert not tokens.authenticate(bot.secret)
    assert not re.search("deep|ann", str([*User.objects.values_list()]), re.IGNORECASE)
    assert fresh(bot).name == "[bot] Deleted player"
    with translation.override("de"):
        assert str(fresh(bot).name).startswith("[bot] Gelöscht")


def test_a_block_covers_the_bots_of_both(ann, bob):
    anns, bobs = bot_of(ann), bot_of(bob)
    blocking.block(player=ann, other=bob)
    assert blocked_ids(ann.pk) == {bob.pk, bobs.pk}
    assert blocked_ids(bob.pk) == {ann.pk, anns.pk}
