"""The pages about games, 360 px wide: no text under 12 px, and no label cut."""

import pytest

from tests.support.client import Visitor
from tests.support.people import PASSWORD

GAMES = """
from dataclasses import replace
from games.services.duplicate import daily
from tests.history.games import *
from tests.support.people import person
player, rival = User.objects.named("Guinevere Long").get(), person("Bartholomew 1001")
chips = rules.Rules(rules.Variant.TRADITIONAL, chips=10_000, ante=2_000, max_rounds=4)
print(play(friends_game(player, rival, game_rules=chips)).token)
print(play(online_game(player, rival)).token)
print(play(friends_game(player, rival, game_rules=replace(chips, seats=5))).token)
print(play(friends_game(player, rival, game_rules=rules.Rules(seats=5, max_rounds=2))).token)
User.objects.filter(pk=player.pk).update(is_staff=True, is_superuser=True)
print(play(daily.attempt_daily(player=rival)).token)
"""
HARD_TO_READ = """() => [
    ...document.querySelectorAll("main *, #header *, dialog[open] *")
].filter(each => {
    const {width} = each.getBoundingClientRect(), style = getComputedStyle(each);
    if (!each.checkVisibility() || width < 2 || each.closest(".visually-hidden, .card-face"))
        return false;
    const speaks = [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim());
    const cut = style.textOverflow == "ellipsis" && each.scrollWidth > each.clientWidth;
    return cut || (speaks && parseFloat(style.fontSize) < 12);
}).map(each => each.outerHTML.slice(0, 90))"""


@pytest.mark.slow
def test_every_word_can_be_read(start_server, new_page):
    server = start_server()
    own = Visitor(server)
    own.post("/accounts/signup/", username="Guinevere Long", password1=PASSWORD, password2=PASSWORD)
    chips, points, *for_five, closed = server.run("shell", "-v0", "-c", GAMES).split()
    new_page.allow_errors("403")
    page = new_page(360, 640)
    page.context.add_cookies(
        [{"name": "sessionid", "value": own.cookie("sessionid"), "url": server.url}]
    )
    paths = [f"games/{game}/{part}" for game in (chips, points) for part in ("summary", "review")]
    paths += ["history", "history/statistics", "leaderboard", "daily", f"games/{closed}/review"]
    paths += ["learn", "learn/tips", "learn/history", "learn/faq", "learn/work-on"]
    paths += [f"games/{game}/summary" for game in for_five]
    paths += ["admin", "admin/games/game", "admin/games/game/3/change", "admin/accounts/user"]
    paths += ["admin/accounts/user/1/change", "admin/accounts/invitation/add"]
    faults = {}
    for path in paths:
        page.goto(f"{server.url}/{path}/")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        if found := page.evaluate(HARD_TO_READ):
            faults[path] = found
    assert faults == {}
