"""What the table's regions say, in the positions that need explaining."""

import re
from random import Random

import pytest

from games.live.render.contents import all_regions
from games.live.render.frames import header
from games.models import Cause, Game
from games.presenters import presenter_for
from games.rules import (
    DECK,
    Board,
    Moon,
    Passing,
    Rules,
    Stacks,
    Trick,
    Variant,
    deal,
    parse_card,
    story,
)
from games.services.core.editing import edit_table
from games.services.core.reading import load_table
from games.services.modes import guided, solo
from games.services.play import attendance, pausing, seating
from games.words import Voice, say
from tests.support.client import read_hand
from tests.support.people import person
from tests.support.tables import ONE_SUIT_EACH, play_until, room, solo_game, step
from tests.support.text import plain

pytestmark = pytest.mark.django_db(transaction=True)

VOICE = Voice(("Ann", "Bo", "Cy", "Di"), viewer=0)
CHIPS = Rules(Variant.TRADITIONAL)


def html(token, region, seat=0):
    return all_regions(load_table(token), seat)[region]


def text(token, region, seat=0):
    return plain(html(token, region, seat))


def held(token, seat=0):
    return list(read_hand(header(load_table(token), seat)))


def in_phase(*phases):
    return lambda table: table.phase in phases


@pytest.mark.parametrize("lacking", "CDHS")
def test_suits_alternate_in_colour_whichever_one_is_missing(lacking):
    others = [card for card in DECK if card.suit != lacking]
    own = others[::3]
    rest = [card for card in DECK if card not in own]
    token = solo_game(deals={1: (own, rest[:13], rest[13:26], rest[26:])})
    reds = [suit in "DH" for suit in dict.fromkeys(code[1] for code in held(token))]
    assert reds in ([True, False, True], [False, True, False])


def test_a_hand_keeps_its_order_through_a_round():
    token = solo_game(rules=Rules(passing=Passing.NONE), deals={1: deal(Random(3))})
    dealt = held(token)
    while (table := load_table(token)).phase == "play":
        if 0 in table.to_act:
            left = held(token)
            assert left == [code for code in dealt if code in left]
        step(token)


def test_a_spectator_has_no_hand_and_no_buttons():
    token = room(person(), person())
    shown = all_regions(load_table(token), None)
    assert (len(held(token)), held(token, None)) == (13, [])
    for region in ("passing", "tools", "menu"):
        assert "<button" not in shown[region]
        assert "<button" in html(token, region)


@pytest.mark.parametrize(
    ("moon", "effect"),
    [
        (Moon.OTHERS_ADD, "everyone else adds 26"),
        (Moon.SHOOTER_SUBTRACTS, "26 comes off"),
        (Moon.SHOOTER_ADDS, "no reward"),
        (Moon.NO_SCORE, "nobody scores"),
    ],
)
def test_the_sheet_explains_each_moon_and_the_jack_of_diamonds(moon, effect):
    rules = Rules(passing=Passing.NONE, moon=moon, jack_of_diamonds=True)
    token = solo_game(rules=rules, deals={1: ONE_SUIT_EACH})
    play_until(token, lambda table: table.foregone)
    assert text(token, "prompt") == "You take every remaining trick"
    play_until(token, in_phase("score"))
    sheet = text(token, "sheet")
    assert "You shot the moon!" in sheet
    assert effect in sheet
    assert ("took the jack of diamonds" in sheet) == (moon is not Moon.NO_SCORE)
    assert "Continue" in sheet
    assert "Continue" not in text(token, "sheet", seat=None)


@pytest.mark.parametrize(
    ("before", "hearts", "title", "lines"),
    [
        (Stacks.opening(CHIPS), (3, 4, 5, 1), "A jack: the pool stays", ["All painted"]),
        (Stacks.opening(CHIPS), (0, 13, 0, 0), "A jack: the pool stays", ["Bo took all 13"]),
        (Stacks.opening(CHIPS), (6, 0, 6, 1), "Bo wins the pool", ["won 20 chips."]),
        (
            Stacks(CHIPS, 1, (20, 20, 20, 19), pool=1),
            (0, 0, 9, 4),
            "You and Bo split the pool",
            ["won 10 chips each. The odd chip stays"],
        ),
        (
            Stacks(CHIPS, 3, (25, 25, 5, 5), 20, jack=True),
            (2, 2, 2, 7),
            "A jack: the pool stays",
            ["Cy and Di stay in with no chips", "The next ante is 0, not 10"],
        ),
        (
            Stacks(CHIPS, 4, (20, 20, 0, 0), 40, jack=True),
            (6, 6, 0, 1),
            "Cy wins the pool",
            ["Di is out of chips."],
        ),
        (Stacks(CHIPS, 3, (20,) * 4), (0, 1, 6, 6), "You win the pool", ["doubles, to 10"]),
    ],
)
def test_the_sheet_explains_the_pool(before, hearts, title, lines):
    result, board = (
        before.pay(hearts),
        Board(CHIPS, Trick(0, (), 4), (Trick(0, (), 4),) * 11, ((),) * 4),
    )
    presenter = presenter_for(CHIPS)
    said = " ".join(presenter.tell(story.of_ending(before, board, result), VOICE))
    assert presenter.headline(before, result, VOICE) == title
    assert all(line in said for line in lines), said
    assert "ended early, after 11 tricks" in said


def test_a_pool_left_at_the_last_round_goes_to_nobody():
    last = Stacks.opening(Rules(Variant.TRADITIONAL, max_rounds=1)).pay((3, 4, 5, 1)).after
    assert say(last.why_over(), VOICE).endswith("after 1 round. The pool goes to nobody.")


def test_plates_and_pool_always_add_up_to_the_chips_of_the_game():
    token = solo_game(rules=Rules(Variant.TRADITIONAL, chips=7, max_rounds=2), seed=2)
    for phase in ("play", "score", "play", "over"):
        play_until(token, in_phase(phase))
        plates = " ".join(text(token, f"plate_{seat}") for seat in range(4))
        pool = re.search(r"Pool (\d+)", text(token, "pool"))[1]
        assert sum(map(int, [pool, *re.findall(r"round, (\d+) chip", plates)])) == 28


def test_a_plate_says_who_is_playing_the_seat():
    ann, bob = person(), person("O'Neil & Co")
    token = room(ann, bob)
    assert "Easy computer" in text(token, "plate_2")
    assert "O&#x27;Neil &amp; Co" in html(token, "plate_1")
    attendance.set_online(token=token, player_id=bob.pk, online=False)
    assert "Offline" in text(token, "plate_1")
    play_until(token, lambda table: table.seats[1].attendance == "away", idle=[bob])
    assert "Away" in text(token, "plate_1")
    assert "I'm back" in text(token, "banner", seat=1)
    assert text(token, "banner") == ""


def test_only_a_pause_that_a_player_may_end_offers_resume():
    ann = person()
    token = room(ann, person())
    pausing.pause_game(token=token, player_id=ann.pk)
    assert "Resume" in text(token, "banner")
    assert "Resume" not in text(token, "banner", seat=None)
    with edit_table(token) as draft:
        draft.game.cause = Cause.ADMIN
    assert "An administrator paused it" in text(token, "banner")
    assert "<button" not in html(token, "banner")
    Game.objects.filter(token=token).update(stuck=True)
    assert "hit a fault" in text(token, "banner")


def test_the_counter_shows_nothing_until_its_use_is_recorded():
    ann = person()
    token = solo_game(ann, Rules(passing=Passing.NONE), deals={1: ONE_SUIT_EACH})
    assert text(token, "counter") == ""
    solo.show_counter(token=token, player_id=ann.pk)
    play_until(token, lambda table: len(table.round.board.plays) == 2)
    assert html(token, "counter").count("</b>") == 38
    assert "Milo has no clubs" in text(token, "counter")


def test_a_room_closed_before_the_deal_has_nothing_to_review():
    ann = person()
    token = room(ann, start=False)
    seating.leave_table(token=token, player_id=ann.pk)
    sheet = text(token, "sheet", seat=None)
    assert "This table has closed" in sheet
    assert "Review" not in sheet


def test_the_guided_hand_covers_every_rule_while_the_learner_can_read_it():
    token = guided.start_guided_hand(player=person()).token
    lessons = set()
    while (table := load_table(token)).game.is_open:
        if 0 in table.to_act:
            lessons.add(text(token, "guided"))
        step(token)
    said = " ".join(lessons)
    for rule in ("pass three cards", "Follow suit", "Hearts are broken"):
        assert rule in said
    assert text(token, "guided").startswith("Scoring")


def test_the_guided_hand_marks_the_card_that_its_lesson_names():
    token = guided.start_guided_hand(player=person()).token
    turns = 0
    while (table := load_table(token)).game.is_open:
        marked = (header(table, 0)["hand"] or {}).get("hinted", [])
        if 0 not in table.to_act or table.foregone:
            assert marked == []
        elif table.phase == "play":
            [card] = map(parse_card, marked)
            name, rank = card.name, card.rank_name
            assert re.search(rf"[Tt]he {name}|[Yy]our {rank}\b", text(token, "guided"))
            turns += 1
        step(token)
    assert turns > 5


@pytest.mark.parametrize(
    ("rounds", "said"), [(4, "lowest total after 4 rounds wins"), (5, "someone reaches 100")]
)
def test_a_target_is_named_only_if_it_can_end_the_game(rounds, said):
    assert said in presenter_for(Rules(max_rounds=rounds)).rule_lines[0]


def test_the_last_sheet_of_a_game_with_company_links_to_the_history(ann, bob):
    token = room(ann, bob, rules=Rules(max_rounds=1, passing=Passing.NONE))
    play_until(token, in_phase("over"))
    assert "Add friend History Home" in text(token, "sheet")
