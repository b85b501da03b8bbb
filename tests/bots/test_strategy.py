"""A hand's plan, and reasons in its terms. Estimates are made up, so no network has a say."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.bots.advice import Advice
from games.bots.estimates import Cause, Estimate
from games.bots.knowledge.certainties import certainties
from games.bots.knowledge.counting import Sight
from games.bots.knowledge.inference import some_deal_fits
from games.bots.reasons import cards_named
from games.bots.reasons.facts import merit
from games.bots.reasons.play import Play
from games.rules import QUEEN_OF_SPADES, Board, Rules, SeatView, opening_standing, parse_cards
from games.rules.messages.message import Message
from games.rules.stored_messages import read_message
from games.words import Voice, say
from games.words.sentences.strategy import SENTENCES
from tests.rules.tables import ALL_NAMES, NO_PASS

from .checker import is_true
from .checker_table import Table
from .positions import family_positions, positions
from .strategy_claims import CLAIMS
from .test_reasons import near_the_target

VOICE = Voice(ALL_NAMES)
HIGH_REDS = "AH KH JH TH 9H 8H AD KD JD TD 9D 4D"


def view_of(hand, plays=None, opener=0, rules=NO_PASS):
    board = None if plays is None else Board.replay(rules, opener, parse_cards(plays))
    view = SeatView(opening_standing(rules), 0, tuple(sorted(parse_cards(hand))), board=board)
    assert board is None or (board.to_move == 0 and some_deal_fits(view))
    assert board is None or not any(card.suit in board.voids[0] for card in view.hand)
    return view


def estimate(cards, loss, **chances):
    parts = {Cause.HEARTS: -loss}
    return Estimate(cards, -loss, loss, 0.05, 0, 0.25, 0, 0, hearts=loss, parts=parts, **chances)


def advice(view, best, loss, **chances):
    """`best` is advised, and every other card loses `loss` points."""
    cards = parse_cards(best)
    rest = [estimate((card,), loss, **chances) for card in view.legal if card not in cards]
    return Advice(view, (estimate(cards, 0, **chances), *rest))


def test_a_pass_that_keeps_the_queen_says_why():
    view = view_of("AS QS 9S 8S 5S 2S KH JH AD KC 9C 5C 4C", rules=Rules())
    assert say(advice(view, "KH JH AD", 0).reason) == (
        "Plan: guard the queen of spades. Keep the queen of spades: it has 5 guards. "
        "Pass the king of hearts, the jack of hearts and the ace of diamonds to run out of hearts "
        "and diamonds, so that the queen of spades can be thrown."
    )


@pytest.mark.parametrize("moon", [0.05, 0.6])
def test_a_hand_of_top_cards_is_told_to_decide_about_the_moon(moon):
    view = view_of(HIGH_REDS, "2C 3C 4C AC 5D", opener=0)
    assert say(advice(view, "AD", 0.1, moon=moon).reason) == (
        "Plan: decide now about shooting the moon. This hand can hardly get off lead, "
        "and the queen of hearts is the gap in its hearts."
    )


def test_a_hand_that_cannot_duck_plays_under_the_card_that_can_beat_it():
    view = view_of("AD KD JD TD 9D 2S 3S 4S 2H 3H 7H 9H", "2C 3C AC 4C 3D 6D")
    assert say(advice(view, "JD", 0.1).reason) == (
        "Lose the lead. No card can duck. The jack of diamonds stays under the queen of diamonds, "
        "so a later player may take the lead."
    )


@pytest.mark.parametrize("moon", [0, 0.2])
@pytest.mark.parametrize("loss", [0, 0.1, 3])
@pytest.mark.parametrize("best", ["AD", "KD", "JD", "9D"])
@pytest.mark.parametrize("rest", ["2S 3S 4S 2H 3H 7H 9H", "AH KH JH TH 9H 8H 2S"])
def test_a_hand_that_cannot_duck_is_told_so_whichever_card_is_advised(rest, best, loss, moon):
    view = view_of(f"AD KD JD TD 9D {rest}", "2C 3C AC 4C 3D 6D")
    assert "No card can duck" in say(advice(view, best, loss, moon=moon).reason)


ENDING = (
    "2C 3C 5C AC  AS QS JS 9S  6C 7C 8C KC  TC JC 4S QC  "
    "2D 3D 4D 5D  6D 7D 8D 9D  TD JD QD 3S  AD 2H KD 3H"
)


def ending(more=""):
    """Five tricks are left, and the other hands have only hearts and the K, 10, 7, 6 of spades."""
    plays = f"{ENDING} {more}"
    boards = (Board.replay(NO_PASS, opener, parse_cards(plays)) for opener in range(4))
    opener = next(board.opener for board in boards if board.to_move == 0)
    return view_of("8S 5S 2S 9C 4C", plays, opener)


@pytest.mark.parametrize("loss", [0, 1])
def test_a_safe_hand_is_called_safe_and_no_danger_is_named(loss):
    assert say(advice(ending("4H"), "8S", loss).reason).endswith(
        "This hand is safe: the 5 of spades and the 2 of spades duck all the spades still out."
    )


def test_a_suit_that_is_all_ones_own_is_called_so():
    given = advice(ending(), "2S", 3)
    assert "Nobody else has clubs" in say(given.why_not(parse_cards("9C")))
    assert "Nobody else has clubs" in say(given.reason)


def test_no_void_is_made_in_a_suit_whose_last_card_falls_now():
    plays = "2C 3C 4C AC  AD 2D 4D 5D  QD 6D 7D 8D  JD 9D TD 5C"
    view = view_of("QS AS 7H 3H 2H 3D 7C 8C 9C", plays, 1)
    said = say(advice(view, "3D", 1).reason)
    assert "void" not in said
    assert "3 of diamonds is sure to lose this trick" in said


def test_a_choice_that_hardly_matters_gets_a_few_words():
    view = view_of("AD KD 9D 2S 3S 4S 2H 8H 7H 9H KH AH", "2C 3C 4C AC 5C")
    given = advice(view, "AH", 0.1)
    assert say(given.reason) == "Little hangs on this card."
    assert say(given.why_not(parse_cards("2H"))).startswith("There is little to choose")
    assert "dangerous" in say(advice(view, "AH", 1).reason)


HEARTS_LED = "2C 3C AC 4C  AD 2H 2D 3D  7H 5H"


@pytest.mark.parametrize(
    ("hand", "plays", "opener", "best", "loss", "said"),
    [
        pytest.param(
            *("AS 4S QH JH TH 9H 6H 5H 4H JC 9C 6C", "2C 3C 4C AC  TS 8S", 3, "AS", 0.1),
            "the ace of spades may catch the queen of spades now, but kept it could do so later.",
            id="risking the queen is not little",
        ),
        pytest.param(
            *("AH KH 9H 6H 4S 5S 6S 5D 6D 5C 6C", HEARTS_LED, 0, "6H", 0.1),
            "Stay out of tricks. The 6 of hearts ducks a trick with 2 points in it.",
            id="ducking points is not little",
        ),
        pytest.param(
            *("AD TD 5D 4D 2D 2S 3S 4S 5S 5C 6C 7C", "2C AC 3C 4C  3D QD TH", 0, "AD", 1),
            "The ace of diamonds takes only 1 point now. Kept, it could win a costlier trick.",
            id="a point taken on purpose is named",
        ),
        pytest.param(
            *("AD KD QD JD 7D 6D 5D 4D 3D 2D 2S 3S", "2C AC 3C 4C  8D 9D TD", 0, "AD", 1),
            "This trick is harmless, so take it with the ace of diamonds and choose the next lead.",
            id="no low card is kept in a suit that nobody else has",
        ),
        pytest.param(
            *("QS QH 2D 3D 4D 5D 6D 7D 8D 9D TD", "2C 3C 4C 5C  AC 2H 7C 6C", 1, "QH", 1),
            "so the queen of spades can be thrown when hearts are led.",
            id="two queens are told apart",
        ),
        pytest.param(
            *("QS TS 3S JH 8H 6H 7D 6D 5D 4D KC TC 4C", "2C", 3, "TC", 1),
            "spend the 10 of clubs on it and keep the 4 of clubs. The king of clubs is higher, but "
            "better kept. Expect 0 hearts this round, against 1 with the king of clubs.",
            id="only the lowest card is played to lose the lead",
        ),
        pytest.param(
            *("JS 8S AH QH JH 6H AD QD 4D 3D 5D 6D", "2C 3C 4C AC 5C", 0, "AD", 1),
            "the ace of diamonds, the top of this hand's diamonds, before it has to win a trick.",
            id="an ace is not thrown to make a void",
        ),
        pytest.param(
            *("KD 3D 2S 3S 4S 2H 3H 4H 5C 6C 7C 8C", "2C 3C 4C AC TD", 0, "3D", 0.1),
            "Stay out of tricks. The 3 of diamonds is sure to lose this trick.",
            id="winning or losing the trick is not little",
        ),
    ],
)
def test_a_reason_is_to_the_point(hand, plays, opener, best, loss, said):
    assert say(advice(view_of(hand, plays, opener), best, loss).reason).endswith(said)


def weighed(view, *estimates):
    return say(Advice(view, estimates).reason, VOICE)


def test_two_figures_that_are_nearly_equal_are_not_quoted():
    view = view_of("AD 9D 2S 3S 4S 2H 3H 4H 5C 6C 7C 8C", "2C 3C 4C AC TD")
    best, other = estimate(parse_cards("9D"), 0), estimate(parse_cards("AD"), 3)
    assert weighed(view, replace(best, hearts=2.8), other).endswith(
        "On average that is 3 points better than with the ace of diamonds."
    )
    assert "Expect 0 hearts this round, against 3" in weighed(view, best, other)


MOON_HAND = "QS 6S AH KH TH 4H AD KD QD 5D 9C"


@pytest.mark.parametrize("moon", [0.15, 0.5])
def test_a_lead_for_a_moon_that_can_be_beaten_is_called_a_risk(moon):
    view = view_of(MOON_HAND, "2C 3C 4C AC  JD 2D 8H 3D", opener=1)
    assert say(advice(view, "TH", 1, moon=moon).reason).endswith(
        "shooting the moon. Try the 10 of hearts now, while the others may still duck. "
        "An opponent who beats it ends the attempt."
    )


def test_the_plan_of_a_moon_says_how_to_begin():
    view = view_of(f"{MOON_HAND} 2D", "2C 3C 4C AC", opener=1)
    assert say(advice(view, "6S", 1, moon=0.5).strategy.in_full).endswith(
        "Lose the weak cards first, and save the winners."
    )


def test_a_card_that_stops_a_moon_is_said_to_even_if_a_later_one_could():
    plays = "2C 3C 4C AC  AD 2D 2H 4H  KD 3D 5H 6H  QD 4D 7H 8H  JD 5D 9H 2S  TH"
    view = view_of("AH 3H 6D 7D 8D 9D 5C 6C", plays, opener=0)
    assert "sure to stop" in say(advice(view, "AH", 1).reason, VOICE)


def test_a_high_card_with_two_low_ones_under_it_is_not_called_dangerous():
    view = view_of("AH QH 5H 2H 2S 3S 4S 2D 3D 4D 5D 6D", "2C 3C 4C AC 5C")
    assert "dangerous" not in say(advice(view, "AH", 1).reason)


def test_a_low_card_is_not_thrown_as_a_high_one():
    view = view_of("AC 6C 5H 6H 7H 8H 5D 6D 7D 8D 9D TD", "2C TC 4C KC  7S")
    assert say(advice(view, "6C", 1).reason).startswith(
        "Make a void. The 6 of clubs works toward running out of clubs"
    )


def test_the_queen_is_passed_for_her_points_even_with_a_guard():
    view = view_of("QS 7S 6S KH 6H 5H 2H 5D QC 9C 7C 3C 2C", rules=Rules())
    said = say(advice(view, "QS 7S 5D", 0).reason)
    assert "the queen of spades to keep clear of the queen's 13 points" in said


def test_before_any_point_is_taken_no_trick_is_won_to_stop_a_moon():
    view = view_of("JS 9S 8S 5S 2H AD KD QD 9D 8D 3D 2D", "2C 3C 4C AC  AS", opener=0)
    low, high = (Play(Sight(view), card) for card in parse_cards("5S JS"))
    assert merit(low, high, [Cause.MOON_AGAINST]) is None


def test_a_reason_that_an_earlier_release_stored_still_reads():
    fact = {"code": "fact_loses", "params": {"card": {"card": "2D"}}}
    also = {"code": "why_also", "params": {"other": {"card": "3C"}}}
    assert say(read_message({"code": "why", "params": {"first": fact, "second": also}})) == (
        "The 2 of diamonds is sure to lose this trick. The 3 of clubs may be just as good."
    )


def random_advice(view, rng):
    """Any card is advised, for any cause, with any chances that the seat cannot disprove."""
    sight, estimates = Sight(view), []
    shared = {name: rng.random() ** 3 for name in ("moon", "moon_against", "jack", "queen")}
    causes = [Cause.HEARTS, rng.choice([Cause.HEARTS, Cause.MOON, Cause.MOON_AGAINST, Cause.JACK])]
    for place, card in enumerate(rng.sample(view.legal, len(view.legal))):
        proved = {k: float(v) for k, v in certainties(sight, card).items() if v is not None}
        parts = {cause: -place * rng.random() * sight.goal.least_cost for cause in causes}
        worth, chances = sum(parts.values()), shared | {"trick": rng.random()} | proved
        estimates.append(
            Estimate((card,), worth, -worth, 0.1, 0, 0.25, 0, 0, parts=parts, **chances)
        )
    return Advice(view, tuple(estimates))


def passed_costly_to_partner(view):
    is_to_partner = view.passes_to in view.rules.side_of(view.seat)
    return view.legal and is_to_partner and QUEEN_OF_SPADES in {*view.passed} & {*view.unseen}


def within(said):
    yield said
    for each in said.params.values():
        yield from within(each) if isinstance(each, Message) else ()


def codes_in(said):
    return {each.code for each in within(said)}


def check_reason(table, card, reason):
    """Each fact is true, an exit card is low, and a higher card that stays in hand is named."""
    for said in within(reason):
        if said.code.startswith("fact_") or said.code.endswith(("either_way", "now_or_later")):
            assert is_true(table, card, said), (said, table.view)
        if said.params.get("aim") == Message("aim_lose_lead") and not table.board.trick.cards:
            assert not table.can_be_ducked(card), (said, table.view)
        if said.params.get("aim") == Message("aim_exit") and "kept" in said["fact"].params:
            kept = said["fact"]["kept"]
            assert table.higher(kept) >= 2 * table.lower(kept), (said, table.view)
        if said.code in ("fact_first_trick", "fact_free_trick", "fact_cannot_duck"):
            plain = [each for each in table.left(card) if each not in Sight(table.view).costly]
            higher = {each for each in plain if table.lower(each) > table.lower(card)}
            higher = {each for each in higher if table.loses(each) == table.loses(card)}
            assert not higher or max(higher) in cards_named(reason), (reason, table.view)


@pytest.mark.slow
def test_every_plan_is_true_and_every_reason_can_be_said():
    rng, seen = Random(1), set()
    tried = [each for each in (*positions()[:2500], *family_positions()[:3000]) if each.view.legal]
    tried += [each for each in family_positions() if passed_costly_to_partner(each.view)]
    for real, round_ in tried:
        view = (
            near_the_target(real) if real.rules.definition.has_moon and rng.random() < 0.2 else real
        )
        given = random_advice(view, rng)
        grounds, reason = given.strategy.grounds, given.reason
        if not view.board.trick.cards and certainties(Sight(view), given.cards[0])["trick"]:
            assert codes_in(reason).isdisjoint({"aim_lose_lead", "fact_shortens"})
        table = Table(view, round_, rng)
        if grounds:
            assert CLAIMS[grounds.code](table, given.cards[0], grounds), (grounds, view)
        check_reason(table, given.cards[0], reason)
        for said in (
            given.strategy.in_full,
            reason,
            given.why_not(given.estimates[-1].cards),
        ):
            if not codes_in(said) <= seen:
                assert re.fullmatch(r"[A-Z].*\.", say(said, VOICE))
                seen |= codes_in(said)
    rare = {"aim_decide", "hand_too_high", "hand_too_high_gap"}
    aims = {code for code in SENTENCES if code.startswith("aim_")} - {"aim_shorten"}  # a pass's
    assert aims | CLAIMS.keys() <= seen | rare
    of_passes = {code for code in SENTENCES if code.startswith("hand_keeps")}
    assert {code for code in SENTENCES if code.startswith("hand_")} == CLAIMS.keys() | of_passes


def test_what_a_pass_says_of_the_cards_that_it_keeps_is_true():
    rng, seen = Random(2), set()
    for _ in range(300):
        rules = rng.choice([Rules(), Rules.from_dict({"values": {"KS": 10, "7C": 7}})])
        view = SeatView(opening_standing(rules), 0, rules.deal(rng)[0])
        cards = tuple(rng.sample(view.hand, 3))
        said = Advice(view, (estimate(cards, 0),)).reason
        kept, grounds = {*view.hand} - {*cards}, said["first"].params.get("fact")
        assert say(said).startswith("Plan: ")
        if "aim_void" in codes_in(said):
            assert {card.suit for card in cards} - {card.suit for card in kept}
        for role in within(said):
            if role.code == "role_void_for_costly":
                assert role["costly"] in kept
                assert not [card for card in kept if card.suit in role["suits"]]
        if grounds:
            card = grounds.params.get("card") or grounds["costly"]
            suit = [each for each in kept if each.suit is card.suit]
            plain = [each for each in suit if not rules.value(each) and each is not card]
            assert {
                "hand_keeps_guarded": card in kept
                and 3 <= grounds.params.get("count", 0) <= len(plain),
                "hand_keeps_thin": card in kept and len(plain) < 3,
                "hand_keeps_low": card not in kept and all(each < card for each in suit),
            }[grounds.code]
            seen.add(grounds.code)
    assert len(seen) == 3
