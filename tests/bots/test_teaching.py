"""A reason says why this card, against the cards that a player would consider."""

from dataclasses import replace

import pytest

from games.bots.advice import Advice
from games.bots.estimates import Cause
from games.bots.knowledge.counting import Sight
from games.bots.reasons.descriptions import close_call
from games.bots.reasons.facts import merit
from games.bots.reasons.play import Play
from games.rules import NAMED_GAMES, Rules, parse_cards
from games.words import say
from tests.rules.tables import ALL_NAMES

from .test_strategy import MOON_HAND, VOICE, advice, ending, estimate, view_of

FIRST_TRICK = "2C 3C 4C AC"


def said(view, best, losses, rest=0.0, **chances):
    """`best` is advised. `losses` maps cards to what they lose, and any other loses `rest`."""
    lost = {card: loss for cards, loss in losses.items() for card in parse_cards(cards)}
    (card,) = parse_cards(best)
    others = (estimate((c,), lost.get(c, rest), **chances) for c in view.legal if c is not card)
    return say(Advice(view, (estimate((card,), 0, **chances), *others)).reason, VOICE)


def test_a_card_is_not_compared_with_winning_a_trick_with_the_queen():
    view = view_of("QS 9S 7S 2S 2H 3H 4H 2D 3D 4D 5D 6D", f"{FIRST_TRICK} TS 6S", opener=3)
    assert "queen" not in said(view, "9S", {"QS": 12, "2S": 1})


def test_holding_back_the_queen_needs_no_figure():
    view = view_of("QS 7S 2H 3H 4H 2D 3D 4D 5D 6D 7D 8D", f"{FIRST_TRICK} TS 6S", opener=3)
    assert said(view, "7S", {"QS": 12}).endswith("who could take this trick herself.")


def test_where_only_one_card_matters_it_is_the_one_named():
    view = view_of("QS 7S 5S 2H 3H 4H 2D 3D 4D 5D 6D 7D", f"{FIRST_TRICK} 9S 8S", opener=3)
    assert said(view, "5S", {"QS": 12}) == (
        "Little hangs on this card, but hold back the queen of spades, which could take this trick."
    )


def test_a_figure_compares_only_with_the_next_best_card():
    view = view_of("KD 9D 3D 2S 3S 4S 2H 3H 4H 5C 6C 7C", f"{FIRST_TRICK} TD")
    assert "against 3 with the 3" in said(view, "9D", {"KD": 3.1, "3D": 3})
    assert "against" not in said(view, "9D", {"KD": 3})


@pytest.mark.parametrize(
    ("loss", "about_the_jack"),
    [(0.1, "The jack of clubs may be just as good."), (1, "jack of clubs is higher, but better")],
)
def test_a_higher_card_that_stays_in_hand_is_named(loss, about_the_jack):
    view = view_of("JC 9C 4C 6S 7H 6H 5H 4H 3H KD 9D 6D 5D", "2C 7C", opener=2)
    reason = said(view, "9C", {"4C": 2, "JC": loss})
    assert reason.startswith("The first trick is the safest")
    assert about_the_jack in reason


def test_the_highest_of_two_ducking_cards_is_chosen_for_that_reason():
    view = view_of("KD 9D 3D 2S 3S 4S 2H 3H 4H 5C 6C 7C", f"{FIRST_TRICK} TD")
    assert said(view, "9D", {"KD": 0.5, "3D": 1}).startswith("Duck as high as possible.")


def test_no_gain_is_claimed_from_keeping_a_card_that_ducks_nothing_more():
    view = view_of("9D 7D 2D 2S 3S 4S 2H 3H 4H 5C 6C 7C", f"{FIRST_TRICK} 8D 4D 3D", opener=2)
    reason = said(view, "9D", {"7D": 1, "2D": 2})
    assert "7 of diamonds" not in reason


def test_a_card_that_beats_most_of_its_suit_is_no_exit_card():
    view = view_of("AD QD TD 9D 2S 3S 4S 2H 3H 4H 5C 6C", f"{FIRST_TRICK} 6D JD", opener=3)
    assert said(view, "AD", {"TD 9D": 1}) == (
        "Get rid of high cards. The ace of diamonds is likely to win a trick anyway. "
        "Play it while no later player has shown out of diamonds."
    )


def test_a_weak_lead_for_a_moon_speaks_of_no_trick_without_points():
    view = view_of(MOON_HAND, f"{FIRST_TRICK}  JD 2D 8H 3D", opener=1)
    assert "can be beaten, so lead it early" in said(view, "6S", {}, rest=1, moon=0.5)


def test_a_close_call_says_what_is_on_each_side():
    view = view_of("QD JD 5D 2S 3S 4S 2H 3H 4H 5C 6C 7C", f"{FIRST_TRICK} 8D 9D", opener=3)
    assert said(view, "QD", {}).endswith("shown out of diamonds, and save the 5 of diamonds.")


def test_ruling_out_a_suit_comes_after_the_reason_for_the_lead():
    assert say(advice(ending(), "2S", 3).reason).endswith(
        "The 2 of spades is sure to lose this trick. "
        "Nobody else has clubs, so leading one wins the trick."
    )


def test_a_spade_below_the_queen_is_not_called_dangerous():
    view = view_of("JS TS 9S 6H 7H 8H AD KD QD JD 4D 2D", f"{FIRST_TRICK} 5C")
    assert "dangerous" not in said(view, "JS", {}, rest=1)


def test_three_cards_are_not_a_short_suit():
    view = view_of("AC JC 6C 5H 6H 7H 8H 5D 6D 7D 8D 9D", "2C TC 4C KC  7S")
    assert "short" not in said(view, "6C", {}, rest=1)


def test_a_pass_does_not_call_three_guards_too_few():
    view = view_of("QS 7S 6S 4S KH 6H 5H 2H 5D QC 9C 7C 3C", rules=Rules())
    assert "only" not in say(advice(view, "QS KH 5D", 0).reason)


def test_a_passed_card_is_not_called_too_high_while_a_higher_one_stays():
    view = view_of("6S 5S JH 6H 2H KD 8D 2D AC QC TC 9C 3C", rules=Rules())
    reason = say(advice(view, "KD 8D QC", 0).reason)
    assert "the queen of clubs to leave fewer cards that can be forced to win a trick" in reason


@pytest.mark.parametrize("loss", [0, 5])
def test_a_seat_with_a_heart_in_the_chip_game_is_not_told_to_duck(loss):
    rules = Rules.from_dict({"variant": "traditional"})
    plays = f"{FIRST_TRICK}  AD 2H 2D 3D  2S 3S 4S AS  KD"
    view = view_of("4D 5D QD 6C 7C 8C 5S 6S 3H 4H", plays, 1, rules)
    reason = say(advice(view, "QD", loss).reason, VOICE)
    assert not [word for word in ("safe", "duck", "loses") if word in reason.lower()]


def test_a_moon_that_no_card_stops_is_not_called_unimportant():
    plays = "2C 3C 4C AC  AD 2D 2H 4H  KD 3D 5H 6H  QD 4D 7H 8H  JD 5D 9H 2S  AS"
    view = view_of("TH 3H 6D 7D 8D 9D 5C 6C", plays)
    assert said(view, "6C", {}, moon_against=0.99).startswith("No card here is likely to stop")


def test_a_high_card_that_stays_in_hand_is_said_to_have_cover():
    view = view_of("AD 8D 6D 2D AS TS 7S 3S AH KH JH 7H 5H", "2C", opener=3)
    assert said(view, "8D", {"6D": 0}, rest=1).endswith(
        "The ace of diamonds can wait, with 2 lower cards as cover."
    )


def test_a_queen_that_could_be_thrown_and_is_kept_is_explained():
    view = view_of("QS 7S 5S 4S 3S AH KH QH JD TD 9D 8D", f"{FIRST_TRICK} 5C")
    assert said(view, "AH", {"QS": 0}, rest=1).endswith(
        "The queen of spades can wait, with 4 lower cards as cover."
    )


def test_a_middle_card_is_thrown_to_keep_the_low_spades():
    view = view_of("JS TS 9S 8S 6H 4H 3H 2H 5D 4D 3D 2D", f"{FIRST_TRICK} 5C")
    assert "keep the spades, which are all below the queen" in said(view, "6H", {"JS TS 9S 8S": 3})


def test_a_hand_with_the_four_is_not_said_to_have_no_low_card():
    plays = f"{FIRST_TRICK}  5D QD JD TD  7D 9D 2S 3S  5C 6C 7C"
    view = view_of("AD KD 6D 4D 5S 6S 7S 2H 3H 4H", plays)
    assert "no low" not in said(view, "AD", {}, rest=2)


def test_winning_a_trick_with_the_queen_for_a_moon_is_explained():
    view = view_of("KS QS 5S AH KH TH 9H 8H AD KD QD JD", f"{FIRST_TRICK} TS 2H", opener=3)
    assert "is itself needed for shooting the moon" in said(view, "QS", {}, rest=5, moon=0.5)


def test_a_pass_of_low_cards_from_under_high_ones_is_for_a_moon_if_there_is_a_chance():
    view = view_of("KS QS JS 8S 7S 6S 4S AH JH 5H JD KC 5C", rules=Rules())
    for_moon, plain = (say(advice(view, "JH 5H 5C", 0, moon=p).reason) for p in (0.15, 0.02))
    assert for_moon.startswith("Plan: keep a chance of shooting the moon.")
    assert "shooting the moon" not in plain


def test_a_pass_that_keeps_the_top_of_each_suit_does_not_get_rid_of_high_cards():
    view = view_of("TS AH QH JH TH QD 4D AC TC 9C 8C 7C 3C", rules=Rules())
    assert "high cards" not in say(advice(view, "QH JH 4D", 0).reason)


def test_the_queen_is_not_spent_as_a_mere_high_card():
    view = view_of("AS QS 7S 2H 3H 4H 2D 3D 4D 5D 6D 7D", f"{FIRST_TRICK} 5S")
    assert "spend the queen" not in said(view, "QS", {}, rest=1)


def test_a_discard_that_keeps_the_suit_which_stops_a_moon_says_so():
    plays = "2C 3C 4C AC  AD 2D 2H 4H  KD 3D 5H 6H  QD 4D 7H 8H  JD 5D 9H 2S  AS"
    view = view_of("6D 7D 8D 9D TD 5C 6C TC", plays)
    thrown, *rest = advice(view, "TD", 0, moon_against=0.2).estimates
    loses = {"worth": -9, "gap": 9, "moon_against": 0.9, "parts": {Cause.MOON_AGAINST: -9}}
    holds = {"parts": {Cause.MOON_AGAINST: 0}}
    changed = (replace(e, **(loses if e.cards[0].suit == "C" else holds)) for e in (thrown, *rest))
    reason = say(Advice(view, tuple(changed)).reason, VOICE)
    assert "keep the clubs: the 10 of clubs could take a trick from" in reason


def test_a_discard_is_not_said_to_keep_a_card_that_any_discard_keeps():
    view = view_of("7S 2S TH 7H 6H 3H KD JD 9D 8D 6D 5D", f"{FIRST_TRICK} 5C")
    assert "3 of hearts" not in said(view, "7H", {"3H": 2, "7S 2S": 1})


def test_one_of_two_equal_cards_is_not_said_to_be_saved():
    view = view_of("9S 8S 3S 2S TH 9H 8H 7H KD JD 9D 6D", f"{FIRST_TRICK} 5C")
    assert "saves" not in said(view, "6D", {"3S 2S": 4})


@pytest.mark.parametrize(("hearts", "is_saved"), [("4H 8D 7D", True), ("6H 5H 4H", False)])
def test_only_the_last_heart_is_saved_to_throw_against_a_moon(hearts, is_saved):
    sight = Sight(view_of(f"{hearts} 9S 8S 7S 6S 5S 6D 5D 4D 3D", f"{FIRST_TRICK} 5C"))
    fact = merit(*(Play(sight, card) for card in parse_cards("9S 4H")), [Cause.MOON_AGAINST])
    assert bool(fact) is is_saved


def test_a_discard_that_leaves_a_low_card_is_not_about_a_void():
    view = view_of("6H 3H 9D 8D 6D 5D 4D 6S 5S 4S 3S 2S", f"{FIRST_TRICK} 5C")
    assert said(view, "6H", {}, rest=1).endswith(
        "that leaves only the 3 of hearts, which ducks 10 of the 11 hearts still out."
    )


def test_taking_a_point_to_keep_the_exit_card_says_so():
    view = view_of("9D 2D 9S 8S 7S 6S 5S 9H 8H 7H 6H 5H", f"{FIRST_TRICK} 5D 3D 2H", opener=2)
    assert "only 1 point, and saves the 2 of diamonds to get off lead" in said(
        view, "9D", {"2D": 1}
    )


def test_a_high_spade_that_takes_a_point_is_not_merely_called_safe_from_the_queen():
    view = view_of("AS QS 2S 9D 8D 7D 6D 9H 8H 7H 6H 5H", f"{FIRST_TRICK} TS 8S 2H", opener=2)
    assert "takes only 1 point now" in said(view, "AS", {"2S": 1, "QS": 9})


@pytest.mark.parametrize(
    ("hand", "trick", "best", "ending"),
    [
        ("KS QS 3S", "4S JS", "3S", "would win this trick, and costs 10 points."),
        ("KS QS 3S", "4S", "KS", "10 points if it wins, but the ace of spades may still beat it."),
        (
            "AS 9S 3S",
            "4S JS",
            "AS",
            "7 points now. Kept, it could catch the queen of spades as well.",
        ),
    ],
)
def test_a_costly_spade_in_black_maria_is_given_its_own_cost(hand, trick, best, ending):
    rest = "AH KH 5H 3H QD JD TD 8D 6D 4D 3D 9C 8C 7C"
    opener = 3 - len(trick.split())
    view = view_of(f"{hand} {rest}", trick, opener, NAMED_GAMES["black_maria"])
    assert said(view, best, {"QS": 3}, rest=1).endswith(ending)


def test_a_winner_led_into_a_void_names_the_void_and_a_card_that_did_better():
    view = view_of("QD 9D KS 7H 6H 5H 4H 3H QC 6C 5C", f"{FIRST_TRICK}  KD 2D AD 3S", 3)
    reason = said(view, "QD", {"9D": -0.8, "7H 6H 5H 4H QC 6C 5C": 0, "KS": 1})
    assert "has no diamonds and can throw anything on the queen of diamonds" in reason
    assert reason.endswith("The 9 of diamonds may be just as good.")


def test_a_lead_is_not_praised_for_keeping_a_guard_in_another_suit():
    view = view_of("QS 2S QD JD TD 8D 3D KH 9H 8H 7H 6H", "2C AC 3C 4C", opener=3)
    assert "cover" not in said(view, "QD", {"2S": 2, "QS": 9})


def test_a_pass_that_bares_the_ace_of_hearts_says_why_it_stays():
    view = view_of("QS 2S AH JH 8H 6D 4D 2D TC 5C 4C 3C 2C", rules=Rules())
    assert "keeping the ace to stop a moon" in say(advice(view, "QS JH 8H", 0).reason)


ONE_HAS_ALL = "2C AC 3C 4C  AD 2D JH 3D"


@pytest.mark.parametrize(
    ("trick", "best", "risks", "ending"),
    [
        ("TH 9H 7H", "6H", (0.22, 0), "22% of {} the moon, which the queen of hearts would end."),
        ("TH 9H 7H", "6H", (0.03, 0), "The risk of {} the moon is only 3%."),
        ("AH 9H 7H", "QH", (0.03, 0.01), "The risk of {} the moon is only 3%."),
        ("AH 9H 7H", "QH", (0.7, 0.66), "{} the moon is 70%, and no other card lowers it much."),
        ("AH 9H 7H", "QH", (0.4, 0.2), "40% of {} the moon, against 20% with the 4 of hearts."),
    ],
)
def test_a_card_that_accepts_the_risk_of_a_moon_says_how_large_it_is(trick, best, risks, ending):
    view = view_of("QH 6H 5H 4H 9C 8C 7C 6C 5S 4S 3S", f"{ONE_HAS_ALL} {trick}", opener=0)
    (card,) = parse_cards(best)
    others = (estimate((c,), 1, moon_against=risks[1]) for c in view.legal if c is not card)
    reason = Advice(view, (estimate((card,), 0, moon_against=risks[0]), *others)).reason
    assert say(reason, VOICE).endswith(ending.format(f"{ALL_NAMES[1]} shooting"))


def test_a_discard_from_a_long_suit_says_only_which_card_to_save():
    view = view_of("QD JD TD 8D 6D 4D 2D 9H 8H 7H 6H 5H", f"{FIRST_TRICK} 5C")
    assert said(view, "8D", {"2D": 1, "4D": 0.35}).startswith("Little hangs on this card, but save")


def test_a_close_call_that_stops_a_moon_says_so():
    view = view_of("QH 6H 5H 4H 9C 8C 7C 6C 5S 4S 3S", f"{ONE_HAS_ALL} TH 9H 7H", opener=0)
    assert f"is sure to stop {ALL_NAMES[1]} from shooting" in said(view, "QH", {}, rest=0.01)


def test_a_close_call_that_is_sure_to_win_is_not_called_a_risk():
    view = view_of("QH 6H 5H 4H 9C 8C 7C 6C 5S 4S 3S", f"{ONE_HAS_ALL} TH 9H 7H", opener=0)
    (queen,) = parse_cards("QH")
    assert "takes this trick" in say(close_call(Play(Sight(view), queen)))


def test_a_low_duck_names_the_usual_higher_one():
    view = view_of("JD 6D 2S 3S 4S 2H 3H 4H 5H 5C 6C 7C", f"{FIRST_TRICK} AD 9D TD", opener=2)
    assert "Ducking higher with the jack of diamonds is usual" in said(view, "6D", {}, rest=0.1)


@pytest.mark.parametrize(("loss", "ending"), [(0.1, "may be just as good."), (1, "in trials.")])
def test_a_card_is_not_called_weak_while_a_weaker_one_stays(loss, ending):
    view = view_of("KS 8S 4S AH KH QH JH TH AD KD QD JD", f"{FIRST_TRICK} 6S 9S", opener=3)
    reason = said(view, "8S", {"4S": loss}, rest=2, moon=0.5)
    assert "is a weak card" not in reason
    assert "The 4 of spades" in reason
    assert reason.endswith(ending)


@pytest.mark.parametrize(("moon", "purpose"), [(0.19, "to clear the way"), (0, "to thin out")])
def test_a_pass_of_low_cards_is_not_said_to_help_with_ducking(moon, purpose):
    view = view_of("JS 6H AD QD TD 8D 6D AC QC 8C 7C 5C 4C", rules=Rules())
    assert f"6 of diamonds {purpose}" in say(advice(view, "6H 8D 6D", 0, moon=moon).reason)


def test_a_pass_that_bares_an_ace_says_why_and_promises_no_void():
    view = view_of("9S 2S AH TH 8H 2H AD 7D 6D AC 9C 7C 6C", rules=Rules())
    reason = say(advice(view, "7D 6D 9C", 0).reason)
    assert reason.startswith("Plan: shorten a suit.")
    assert "to leave the ace alone in diamonds, so that one early trick" in reason
