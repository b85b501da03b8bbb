"""A bot that sits with people: its mark on every page, and its seat when its owner goes."""

import pytest
from django.utils.html import strip_tags

from accounts.services import moderation
from accounts.services.deletion import delete_account
from games.rules import Rules
from games.services.archive import exports
from games.services.core.reading import read_table
from tests.support.bot_accounts import bot_of
from tests.support.people import client_of
from tests.support.tables import play_until, room


def test_a_bots_name_never_shows_without_its_mark_and_owner(ann, bob, staff):
    bot, client = bot_of(bob, "Deepthought"), client_of(ann)
    token = room(ann, bot, rules=Rules(max_rounds=1))
    texts = {f"{page} in play": client.get(page).text for page in ("/", f"/games/{token}/")}
    game = play_until(token, lambda table: not table.game.is_open).game
    pages = (
        *(f"/games/{token}/{page}" for page in ("", "summary/", "review/", "record.json")),
        *("/history/", "/players/Deepthought/"),
    )
    texts |= {page: client.get(page).text for page in pages}
    texts["admin"] = staff.get(f"/admin/games/game/{game.pk}/change/").text
    texts["csv"] = "".join(exports.history_csv(ann.pk))
    for page, text in texts.items():
        read = strip_tags(text)
        assert read.count("Deepthought") == read.count("[bot] Deepthought (Bob)") > 0, page


@pytest.mark.parametrize(
    "remove", [delete_account, lambda user: moderation.suspend(user=user, reason="Spam")]
)
def test_a_computer_takes_a_bots_seat_when_its_owner_goes(ann, bob, remove):
    bot = bot_of(bob)
    token = room(ann, bot)
    remove(user=bob)
    table = read_table(token)
    assert table.game.is_open
    assert table.seat_of(bot.pk) is None
