"""Games to review, and findings that do not depend on the weights."""

from random import Random

from games import bots, rules
from games.bots.estimates import Estimate
from games.bots.review import judging
from games.models import Chooser, MoveKind
from games.services.archive import review_queue, uploads
from games.services.core.editing import edit_table
from games.services.modes import solo
from games.services.play.dealing import deal_round
from games.services.play.moves import make_move
from tests.rules.tables import NAMES
from tests.support.people import person

TWO_ROUNDS = rules.Rules(max_rounds=2)
CHIPS = rules.Rules(rules.Variant.TRADITIONAL, max_rounds=2)


def started(player=None, game_rules=TWO_ROUNDS, seat=0):
    rng = Random(4)
    deals = {number: rules.deal(rng, game_rules.seats) for number in range(1, 5)}
    return solo.start_solo_game(
        player=player or person(), game_rules=game_rules, level="easy", seat=seat, deals=deals
    )


def play(game, until=lambda draft: False, chooser=lambda draft: Chooser.PERSON):
    """Easy plays every seat. `chooser` says who is put down for a person's move."""
    rng = Random(0)
    with edit_table(game.token) as draft:
        while draft.game.is_open and not until(draft):
            if draft.phase == rules.Phase.SCORE:
                deal_round(draft)
                continue
            seat = draft.to_act[0]
            cards = rules.format_cards(bots.choose("easy", draft.view(seat), rng))
            by = chooser(draft) if draft.seats[seat].player_id else Chooser.COMPUTER
            make_move(draft, seat, MoveKind(draft.phase), cards, by)
    game.refresh_from_db()
    return game


def finished(player=None, game_rules=TWO_ROUNDS, seat=0):
    return play(started(player, game_rules, seat))


def in_second_round(draft):
    return draft.turn == "2.play.0.6"


def imported(rounds, game_rules=TWO_ROUNDS, names=NAMES):
    record = rules.read_record(rules.write_record(game_rules, names, rounds))
    return uploads.import_record(owner=person(), record=record)


def estimates(*choices):
    """What `evaluate` would give for these (cards, worth, error, chance)."""
    ranked = sorted(choices, key=lambda choice: -choice[1])
    _, most, _, best_chance = ranked[0]
    return [
        Estimate(
            cards=rules.parse_cards(cards),
            worth=worth,
            gap=most - worth,
            error=error * (worth < most),
            expected=0,
            chance=chance,
            chance_gap=best_chance - chance,
            chance_error=0,
        )
        for cards, worth, error, chance in ranked
    ]


def high_cards_are_best(view, passed, look):
    """Stands in for the network: each rank is worth a point."""
    by_rank = sorted(view.hand, key=lambda card: card.rank)
    passes = dict.fromkeys(tuple(sorted(cards)) for cards in (by_rank[:3], by_rank[-3:], passed))
    choices = [(card,) for card in view.legal] or filter(None, passes)
    return estimates(*((rules.format_cards(c), sum(x.rank for x in c), 0.1, 0.25) for c in choices))


def work(monkeypatch, jobs=1000):
    """Do the worker's part."""
    monkeypatch.setattr(judging, "estimate", high_cards_are_best)
    while jobs and (job := review_queue.next_job()):
        assert review_queue.claim(job=job)
        review_queue.store(
            job=job, findings=review_queue.review_function(job)(), version=judging.version()
        )
        jobs -= 1
