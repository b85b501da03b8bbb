"""The table's regions and a game's pages under other card values, other openings and partners."""

import re
from random import Random

import pytest

from games.live.render import frames
from games.live.render.contents import all_regions
from games.models import Game
from games.presenters import presenter_for
from games.rules import DECK, NAMED_GAMES, Rules, Scoreboard
from games.rules.messages.message import Message
from games.services.archive import review_queue
from games.services.core.reading import load_table
from games.views.review.mistakes import mistakes_in
from games.views.review.place import Place
from games.words import Voice
from tests.review.games import play, work
from tests.rules.tables import board_with, swept
from tests.support.tables import ONE_SUIT_EACH, play_until, room, solo_game
from tests.support.text import plain, text_of

pytestmark = pytest.mark.django_db(transaction=True)

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
HEARTS = "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
CLUBS, DIAMONDS, ALL_HEARTS, SPADES = ONE_SUIT_EACH


def rules_of(name, **keys):
    return Rules.from_dict(NAMED_GAMES[name].to_dict() | keys)


def html(token, region, seat=0):
    return all_regions(load_table(token), seat)[region]


def text(token, region, seat=0):
    return plain(html(token, region, seat))


def tags(markup):
    """The spoken name and the drawn value of each card that has a tag."""
    cards = re.findall(r'aria-label="([^"]+)"[^>]*><svg class="card-face"(.*?)</svg>', markup)
    return {name: tag[1] for name, face in cards if (tag := re.search(r">([^<]+)</text>", face))}


def told(rules, board, viewer=None, totals=()):
    before = Scoreboard(rules, totals=totals)
    events = before.settle(board).events(before, board)
    return presenter_for(rules).tell(events, Voice(NAMES, viewer))


@pytest.mark.parametrize("name", ["black_lady", "partners", "traditional"])
def test_usual_values_put_no_tag_on_a_card(name):
    token = solo_game(rules=NAMED_GAMES[name], deals={1: (SPADES, CLUBS, DIAMONDS, ALL_HEARTS)})
    assert "card-value " not in "".join(all_regions(load_table(token), 0).values())


def test_the_counter_adds_up_the_penalty_points_in_other_hands():
    token = solo_game(rules=NAMED_GAMES["hooligan"], deals={1: (SPADES, *ONE_SUIT_EACH[:3])})
    Game.objects.filter(token=token).update(used_counter=True, version=99)
    assert "Still out: 20 points" in text(token, "counter")
    assert re.findall(r'<b[^>]*aria-label="([^"]+)"', html(token, "counter")) == [
        "7 (7 points)",
        "10 (−10 points)",
    ]


@pytest.mark.parametrize(
    ("keys", "prompt"),
    [
        ({"opening": "left_of_dealer", "passing": "none"}, "Your turn: lead a card"),
        ({"seats": 6, "passing": "none"}, "Your turn: lead the 4 of clubs"),
        ({"partners": True}, "Pick three cards to pass to Milo"),
        ({"partners": True, "first_pass": "across"}, "to pass to your partner, Luna"),
        ({"partners": True, "first_pass": "across", "seats": 6}, "to pass to your partner, Otto"),
    ],
)
def test_the_prompt_follows_the_opening_rule_and_the_sides(keys, prompt):
    rules = Rules.from_dict(keys)
    hands = [rules.deck[seat :: rules.seats] for seat in range(rules.seats)]
    assert text(solo_game(rules=rules, deals={1: hands}), "prompt").endswith(prompt)


@pytest.mark.parametrize(
    ("name", "moments"),
    [
        ("black_lady", {"QS": "costly"}),
        ("hooligan", {"7C": "costly", "TD": "bonus", "QS": "costly"}),
        ("spot", {}),
    ],
)
def test_only_a_named_card_of_some_weight_gets_a_moment(name, moments):
    table = load_table(solo_game(rules=NAMED_GAMES[name]))
    sent = [frames._visible(Message("played", seat=0, card=card), table, 1) for card in DECK]
    kinds = {each["card"]: kind for each in sent for kind in ("costly", "bonus") if kind in each}
    assert kinds == moments


def test_spot_hearts_counts_its_hearts_and_names_none():
    rules = rules_of("spot", max_rounds=1, passing="none")
    assert told(rules, board_with(rules, "2H", HEARTS, "", "")) == ()
    token = solo_game(rules=rules, deals={1: ONE_SUIT_EACH})
    play_until(token)
    sheet = text(token, "sheet")
    assert "×13" in sheet
    assert "You took every penalty card, a moon: everyone else adds 104." in sheet


def test_a_moon_is_told_of_the_side_or_under_alone_of_the_seat():
    rules = NAMED_GAMES["partners"]
    shared = board_with(rules, "2H", "", f"{HEARTS} QS", "")
    assert told(rules, shared, viewer=0) == (
        "Your side took all 13 hearts and the queen: a moon.",
        "The other side adds 26.",
    )
    assert told(rules, shared, viewer=1)[0].startswith("The side of Ann and Cy took")
    alone = rules_of("partners", partner_moon="alone", seats=6)
    assert told(alone, board_with(alone, "", "", "", f"2H {HEARTS} QS", "", ""), viewer=0) == (
        "Di took all 13 hearts and the queen: a moon.",
        "Each other side adds 26.",
    )


def test_a_halved_total_is_told_once_for_a_side():
    rules = rules_of("partners", exact_target=True)
    board = board_with(rules, "2H", f"{HEARTS} QS", "", "")
    assert told(rules, board, totals=(99, 0, 99, 0))[1:] == (
        "Ann and Cy landed exactly on 100, which halves their total to 50.",
    )


@pytest.mark.parametrize("moon", ["others_add", "shooter_subtracts", "shooter_adds"])
def test_a_stored_sun_is_credited_to_the_side_that_shot_it(moon):
    rules = rules_of("partners", sun=True, moon=moon)
    before = Scoreboard(rules)
    stored = before.settle(swept(rules).board).to_dict()
    notes = presenter_for(rules).house_rule_notes(before, stored, Voice(NAMES))
    assert notes[0] == "Ann and Cy shot the moon!"


def test_partners_have_one_total_from_the_moons_choice_to_the_review(ann, ann_client):
    rules = rules_of("partners", moon="shooter_chooses", passing="none", max_rounds=1)
    token = solo_game(ann, rules, deals={1: ONE_SUIT_EACH})
    play_until(token, lambda table: table.phase == "moon")
    choice = text(token, "sheet")
    assert "You and Luna shot the moon!" in choice
    assert "Add 26 to our opponents You and Luna 0 Milo and Otto 26" in choice
    play_until(token)
    assert "You and Luna win!" in text(token, "sheet")
    assert f"{ann.name} and Luna win" in text(token, "sheet", None)
    assert html(token, "sheet").count('<th scope="row">') == 2
    assert re.findall(r'<td class="number">(\d+)', html(token, "scores")) == ["0", "26"]
    letters = [re.findall(r'aria-label="Side (.)"', html(token, f"plate_{n}")) for n in range(4)]
    assert letters == [["A"], ["B"], ["A"], ["B"]]

    summary = ann_client.get(f"/games/{token}/summary/")
    assert [each.total for each in summary.context["ranked"]] == ["0 points", "26 points"]
    assert [line.last for line in summary.context["chart"].lines] == ["0", "26"]
    review = ann_client.get(f"/games/{token}/review/?at=99")
    assert f"Scores: {ann.name} and Luna 0, Milo and Otto 26." in text_of(review)
    assert [line.last for line in review.context["chart"].lines] == ["100%", "0%"]


def test_the_replay_shows_and_speaks_unusual_values(ann, ann_client):
    rules = rules_of("black_maria", max_rounds=1)
    token = solo_game(ann, rules, deals={1: rules.deal(Random(1))})
    play_until(token)
    review = ann_client.get(f"/games/{token}/review/?at=0")
    assert sorted(tags(review.text).values()) == ["+10", "+7"]
    assert review.context["replay"]["cardNames"]["AS"] == "ace of spades (7 points)"


def test_try_again_and_a_private_puzzle_show_the_values(ann, ann_client, monkeypatch):
    rules = rules_of("omnibus", max_rounds=1, passing="none")
    hands = [rules.deck[(seat + 1) % 4 :: 4] for seat in range(4)]  # seat 0 has the 10 of diamonds
    game = play(Game.objects.get(token=solo_game(ann, rules, deals={1: hands})))
    review_queue.request_review(game=game, seat=0)
    work(monkeypatch)
    first = mistakes_in(review_queue.progress_of(game, 0).findings, Place(game.token, 1, 0))[0]
    for path in (first.place.retry_url, "/puzzles/?theme=mine"):
        page = ann_client.get(path, follow=True).text
        assert 'aria-label="10 of diamonds (−10 points)' in page


def test_a_computer_that_forfeits_with_its_partner_is_not_said_to_have_taken_over(ann, bob):
    token = room(ann, bob, rules=rules_of("partners", max_rounds=1))
    table = play_until(token, idle=[bob])
    side = table.game.rules.side_of(table.seat_of(bob.pk).index)
    assert [seat.index for seat in table.seats if seat.forfeited] == [*side]
    sheet = text(token, "sheet", None)
    assert "so that side is placed last" in sheet
    assert "took over" not in sheet
