"""Seeded games at random seats, decks, card values and sides."""

import json
from functools import cache
from random import Random

from games.rules import Round, Rules, SeatView, read_record, write_record

from .tables import family_rules, random_game


@cache
def games():
    rng = Random(23)
    return [random_game(family_rules(rng), rng) for _ in range(150)]


def rounds():
    return [each for game in games() for each in game]


def expected_scores(keys, round_):
    """Score a round from its tricks and the record's keys, with nothing of `Rules` or `settle`."""
    seats, tricks = keys.get("seats", 4), round_.board.tricks
    sides = seats // 2 if keys.get("partners") else seats
    costs = {f"{rank}H": 1 for rank in "23456789TJQKA"} | {"QS": 13}
    costs |= {"JD": -10 * keys["jack_of_diamonds"]} | keys.get("values", {})
    taker = {card.code: trick.winner for trick in tricks for card in trick.cards}
    penalty, bonus = [0] * sides, [0] * sides
    for code, cost in costs.items():
        if cost:
            (penalty if cost > 0 else bonus)[taker[code] % sides] += cost
    groups = seats if keys.get("partner_moon") == "alone" else sides
    takers = {taker[code] % groups for code, cost in costs.items() if cost > 0}
    moon = (round_.moon_choice or keys["moon"]) if len(takers) == 1 else None
    if moon:
        every_trick = len(tricks) == 52 // seats and len({t.winner % groups for t in tricks}) == 1
        worth = sum(penalty) * (2 if keys.get("sun") and every_trick else 1)
        own, others = {
            "others_add": (0, worth),
            "shooter_subtracts": (-worth, 0),
            "shooter_adds": (worth, 0),
            "no_score": (0, 0),
        }[moon]
        penalty = [own if points else others for points in penalty]
        bonus = [0] * sides if moon == "no_score" else bonus
    return moon, tuple(penalty[seat % sides] + bonus[seat % sides] for seat in range(seats))


def test_scores_add_up_as_the_rules_say():
    met = set()
    for before, round_, result in rounds():
        keys, after = round_.rules.to_dict(), result.after
        if keys["variant"] == "traditional":
            assert sum(result.hearts) == 13
            assert sum(after.chips) + after.pool == keys.get("seats", 4) * keys["chips"]
            continue
        moon, scores = expected_scores(keys, round_)
        assert result.scores == scores
        for was, score, now in zip(before.totals, scores, after.totals, strict=True):
            halved = keys.get("exact_target") and was + score == keys["target"]
            assert now == (keys["target"] // 2 if halved else was + score)
        if moon:
            met |= {moon, (keys.get("partners"), keys.get("partner_moon"))}
    moons = {"others_add", "shooter_subtracts", "shooter_adds", "no_score"}
    assert met == {*moons, (None, None), (True, None), (True, "alone")}


def test_a_round_ends_early_only_with_no_scoring_card_in_any_hand():
    early = [round_ for _, round_, _ in rounds() if any(round_.hands)]
    assert len(early) > 20
    for round_ in early:
        assert not any(round_.rules.value(card) for hand in round_.hands for card in hand)


def test_a_record_replays_to_itself():
    for game in games():
        _, played, results = zip(*game, strict=True)
        rules = played[0].rules
        written = write_record(rules, "abcdef"[: rules.seats], played)
        record = read_record(json.loads(json.dumps(written)))
        assert (record.rules, record.rounds, record.results) == (rules, played, results)
        assert write_record(record.rules, record.players, record.rounds) == written
        assert hash(Rules.from_dict(written["rules"])) == hash(rules)


def test_no_view_depends_on_a_partners_hand():
    rng, checked = Random(1), 0
    for standing, played, _ in rounds():
        rules = played.rules
        if not rules.partners:
            continue
        round_ = played.rewound(rng.randrange(-1, played.board.cards_played))
        seat = rng.randrange(rules.seats)
        partner, other = (seat + rules.seats // 2) % rules.seats, (seat + 1) % rules.seats
        hands, dealt = list(round_.hands), list(round_.dealt)
        for each in (hands, dealt):
            each[partner], each[other] = each[other], each[partner]
        swapped = Round(rules, round_.number, (*dealt,), (*hands,), round_.passes, round_.board)
        view = SeatView.of(round_, standing, seat)
        assert view == SeatView.of(swapped, standing, seat)
        assert set(round_.hands[partner]) <= set(view.unseen)
        checked += 1
    assert checked > 50
