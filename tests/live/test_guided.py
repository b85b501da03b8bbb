"""The guided hand gives legal advice, and it pays to follow it."""

from random import Random

from games.bots import choose
from games.live.render.regions.guided import lesson_for_turn
from games.rules import QUEEN_OF_SPADES, Phase, Round, Rules, SeatView, Suit, opening_standing
from games.services.modes import guided
from tests.bots.positions import where


def obedient_round(rng):
    rules = Rules(max_rounds=1)
    round_, titles = Round.start(rules, 1, guided.DEAL), []
    while round_.phase in (Phase.PASS, Phase.PLAY):
        seat = round_.to_act[0]
        view = SeatView.of(round_, opening_standing(rules), seat)
        if not view.board:
            cards = choose("easy", view, rng) if seat else guided.SUGGESTED_PASS
            round_ = round_.pass_cards(seat, cards)
        elif seat:
            round_ = round_.play(seat, *choose("easy", view, rng))
        else:
            lesson = lesson_for_turn(view, view.board)
            titles.append(lesson.title)
            round_ = round_.play(seat, lesson.card)
    return round_.board.points, " ".join(titles)


def test_a_learner_who_follows_the_advice_meets_every_rule_and_takes_few_points():
    for seed in range(40):
        points, titles = obedient_round(Random(seed))
        assert points[0] <= 4
        assert max(points) < 26
        for rule in ("The 2 of clubs", "Follow suit", "You have no", "Hearts are broken"):
            assert rule in titles, seed


def test_advice_is_true_wherever_a_learner_strays():
    def is_plain(view):
        return view.board and not (
            view.rules.definition.unit == "chips" or view.rules.lead_hearts_any_time
        )

    for view, _ in where(is_plain, 600):
        lesson = lesson_for_turn(view, view.board)
        assert lesson.card in view.legal
        if "may not lead a heart" in lesson.text:
            assert all(card.suit is not Suit.HEARTS for card in view.legal)
        if "only one you have" in lesson.text:
            assert len(view.legal) == 1
        if "use up" in lesson.text:
            assert lesson.card is not QUEEN_OF_SPADES
