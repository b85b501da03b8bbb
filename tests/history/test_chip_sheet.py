"""Following the chips from row to row, and the status of hearts above the table."""

import pytest

from games.live.render.contents import all_regions
from games.presenters import presenter_for
from games.rules import Rules, Stacks, Variant
from games.services.core.reading import read_table
from tests.support import tables
from tests.support.text import plain, text_of

from .games import one_suit_each, play, solo_game

CHIPS = Rules(Variant.TRADITIONAL)
WORKED_GAME = [
    *((3, 4, 5, 1), (0, 0, 9, 4), (0, 13, 0, 0), (2, 2, 2, 7), (6, 6, 0, 1)),
    *((0, 8, 5, 0), (0, 13, 0, 0), (0, 4, 0, 9), (0, 1, 2, 10), (0, 0, 6, 7)),
]


def sheet(rules, hearts_by_round):
    stacks, results = Stacks.opening(rules), []
    for hearts in hearts_by_round:
        results.append(stacks.pay(hearts))
        stacks = results[-1].after
    return presenter_for(rules).sheet(results, ("Ann", "Bo", "Cy", "Di"), in_round=not stacks.over)


@pytest.mark.parametrize("rounds", [3, 7, 10])
def test_every_column_adds_up_from_row_to_row(rounds):
    held = [20, 20, 20, 20, 0]
    for each in sheet(CHIPS, WORKED_GAME[:rounds]):
        for line in filter(None, (each.ante, each.won)):
            held = [was + (change or 0) for was, change in zip(held, line, strict=True)]
        assert [chips or 0 for chips in each.after] == held
        assert sum(held) == 80


def test_each_round_says_where_its_pool_came_from_and_where_it_went():
    stories = [each.story for each in sheet(CHIPS, WORKED_GAME)]
    assert stories[0] == (
        "The pool of 20: 4 antes of 5. All painted (each took a heart): a jack, so nobody wins it."
    )
    assert stories[1] == (
        "The pool of 40: 20 from the jack, and 4 antes of 5. "
        "Ann and Bo took no hearts, and won 20 chips each."
    )
    assert stories[4] == (
        "The pool of 40: 40 from the jack, and no ante, as one stack is empty. "
        "Cy took no hearts, and won 40 chips. Di is out of chips."
    )
    (last,) = sheet(Rules(Variant.TRADITIONAL, max_rounds=1), WORKED_GAME[:1])
    assert last.story.endswith("wins after 1 round. The pool goes to nobody.")


def test_the_table_and_the_games_page_show_the_same_sheet(ann_client, ann):
    game = play(solo_game(ann, CHIPS, deals={1: one_suit_each(0)}), rounds=1)
    rows = (
        "Pool Start 20 20 20 20 0 Round 1 The pool of 20: 4 antes of 5. Ann took all 13 hearts: "
        "a jack, so nobody wins it. Ante −5 −5 −5 −5 +20 "
        "Hearts 13 0 0 0 Chips 15 15 15 15 20"
    )
    regions = all_regions(read_table(game.token), 0)
    assert rows in plain(regions["scores"])
    assert rows in text_of(ann_client.get(f"/games/{game.token}/summary/"))
    assert "The pool of 20: 4 antes of 5." in regions["sheet"]


@pytest.mark.django_db
@pytest.mark.parametrize("rule", ["", "queen_breaks_hearts", "lead_hearts_any_time"])
def test_hearts_are_called_not_broken_only_while_that_forbids_a_lead(rule):
    rules = Rules.from_dict({"passing": "none"} | ({rule: True} if rule else {}))
    token, seen = tables.solo_game(rules=rules, seed=1), set()
    while (table := read_table(token)).phase == "play":
        said = "not broken" in plain(all_regions(table, 0)["status"])
        locked = rules.heart_breakers.isdisjoint(table.round.board.plays)
        assert said == (locked and not rules.lead_hearts_any_time)
        seen.add(locked)
        tables.step(token)
    assert seen == {True, False}
