"""Explanations of a play that concern moons, a first heart or the totals, for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.bots.strategy.opponents import leader
from games.rules import Suit
from games.rules.messages.message import Message

from .play import Play

ENOUGH_STOPPERS = 2
"""With more high hearts than this, none of them needs saving."""


def _is_penalty_heart(play: Play) -> bool:
    return play.suit is Suit.HEARTS and play.card in play.penalties


def completes_moon(play: Play, other: Play) -> Message | None:
    mine = {*play.sight.taken_for_moon(play.sight.seat), *play.trick}
    is_all = play.takes and play.penalties and play.rules.penalty_cards <= mine
    return play.moon_fact("completes") if is_all else None


def keeps_lead(play: Play, other: Play) -> Message | None:
    return play.fact("wins") if play.takes else None


def draws_higher(play: Play, other: Play) -> Message | None:
    beatable = [card for card in play.holding if play.sight.higher_out(card)]
    if not play.leads or not play.takes or not beatable or max(beatable) > play.card:
        return None
    return play.fact("draws_higher", kept=max(beatable))


def wins_or_draws(play: Play, other: Play) -> Message | None:
    if play.higher != 1 or play.loses or play.takes or play.penalties:
        return None
    return play.fact("wins_or_draws", over=play.sight.higher_out(play.card)[0])


def wins_own_costly(play: Play, other: Play) -> Message | None:
    is_tried = play.risks_itself and not play.leads and play.card in play.penalties
    return play.moon_fact("wins_own_costly") if is_tried else None


def takes_lead_from(play: Play, other: Play) -> Message | None:
    rival = play.sight.rival_scorer
    return play.fact("wins_from", other_seat=rival) if play.takes and rival is not None else None


def may_lose_lead(play: Play, other: Play) -> Message | None:
    return play.fact("may_lose_lead") if other.takes and not play.takes else None


def keeps_highest(play: Play, other: Play) -> Message | None:
    if play.leads or not play.higher or other.higher or not other.lower:
        return None
    return play.fact("keeps_master", kept=other.card)


def keeps_higher(play: Play, other: Play) -> Message | None:
    is_winner = other.is_above(play) and other.lower > other.higher
    return play.fact("keeps_higher", kept=other.card) if is_winner else None


def risks_moon(play: Play, other: Play) -> Message | None:
    is_open = play.leads and play.penalties and not play.takes and not play.loses
    return play.fact("risks_moon") if is_open else None


def keeps_penalty(play: Play, other: Play) -> Message | None:
    is_lost = other.loses and other.taker not in play.sight.side
    if not is_lost or other.card not in other.penalties or play.card in play.penalties:
        return None
    return play.fact("keeps_penalty", kept=other.card)


def weaker_cards(play: Play) -> list[Play]:
    """Return the plain legal cards that more cards can beat than this one, the weakest first."""
    legal = (Play(play.sight, card) for card in play.sight.view.legal)
    weaker = (each for each in legal if each.higher > play.higher and not each.penalties)
    return sorted(weaker, key=lambda each: -each.higher)


def sheds_loser(play: Play, other: Play) -> Message | None:
    if play.higher <= other.higher or play.penalties:
        return None
    if not play.leads:
        return None if weaker_cards(play) else play.moon_fact("sheds_loser")
    return None if other.higher else play.fact("leads_loser", kept=other.card)


def gives_penalty(play: Play, other: Play) -> Message | None:
    return play.moon_fact("gives_penalty") if play.side_loses and play.penalties else None


def stops_moon(play: Play, other: Play) -> Message | None:
    sight, rival = play.sight, play.sight.rival_scorer
    if rival is not None and sight.spoils_moon(play.card, rival):
        return play.moon_fact("stops", other_seat=rival)
    is_first = play.takes and play.penalties and not sight.scorers
    return play.stopping_fact("stops_by_taking") if is_first else None


def misses_stopping_moon(play: Play, other: Play) -> Message | None:
    rival = play.sight.rival_scorer
    if rival is None or not stops_moon(other, play) or stops_moon(play, other):
        return None
    return play.moon_fact("allows", other_seat=rival, better=other.card)


def may_stop_moon(play: Play, other: Play) -> Message | None:
    may_take = play.penalties and not play.loses and not play.takes
    return play.stopping_fact("may_stop") if may_take else None


def may_split_penalties(play: Play, other: Play) -> Message | None:
    rival = play.sight.rival_scorer
    if rival is None or rival == play.taker or play.penalties != (play.card,) or not play.loses:
        return None
    is_alone = len(play.rules.moon_side(rival)) == 1
    return play.moon_fact("may_split", other_seat=rival) if is_alone else None


def keeps_stopper(play: Play, other: Play) -> Message | None:
    if not _is_penalty_heart(other) or other.lower <= other.higher or play.is_above(other):
        return None
    if sum(not Play(play.sight, card).is_low for card in other.holding) > ENOUGH_STOPPERS:
        return None
    return play.stopping_fact("keeps_stopper", kept=other.card)


def spends_stopper(play: Play, other: Play) -> Message | None:
    is_spent = play.loses and keeps_stopper(other, play)
    return play.stopping_fact("spends_stopper") if is_spent else None


def keeps_stopping_suit(play: Play, other: Play) -> Message | None:
    rival, top = play.sight.rival_scorer, max(other.holding)
    if rival is None or not play.discards or play.suit is other.suit:
        return None
    if play.sight.possible[rival].isdisjoint(play.sight.lower_out(top)):
        return None
    return play.fact("keeps_stopping_suit", suits=other.suit, kept=top, other_seat=rival)


def keeps_heart_to_discard(play: Play, other: Play) -> Message | None:
    if not other.discards or not _is_penalty_heart(other) or play.suit is Suit.HEARTS:
        return None
    return play.moon_fact("keeps_spoiler", kept=other.card) if len(other.holding) == 1 else None


def completes_rival_moon(play: Play, other: Play) -> Message | None:
    rival = play.sight.rival_scorer
    if rival is None or play.taker not in play.rules.moon_side(rival):
        return None
    is_all = play.rules.penalty_cards <= {*play.sight.taken_for_moon(rival), *play.trick}
    return play.moon_fact("hands_over", other_seat=play.taker) if is_all else None


def gives_to_shooter(play: Play, other: Play) -> Message | None:
    rival = play.sight.rival_scorer
    if rival is None or play.taker not in play.rules.moon_side(rival) or not play.penalties:
        return None
    is_alone = play.sight.scorers == (play.taker,)
    return play.fact("feeds" if is_alone else "feeds_side", other_seat=play.taker)


def gives_first_heart(play: Play, other: Play) -> Message | None:
    clear = play.sight.goal.clear(play.sight.board) or ()
    if not play.penalties or play.takes or play.taker not in clear:
        return None
    if play.sight.seat in clear and not other.loses:  # then staying clear is the reason
        return None
    return play.fact("paints", other_seat=play.taker)


def saves_heart(play: Play, other: Play) -> Message | None:
    wasted = other.discards and other.suit is Suit.HEARTS and play.suit is not Suit.HEARTS
    if not wasted or other.taker is None or gives_first_heart(other, play):
        return None
    return play.fact("saves_heart", kept=other.card)


def may_give_first_heart(play: Play, other: Play) -> Message | None:
    sight = play.sight
    if play.suit is not Suit.HEARTS or play.taker is not None:
        return None
    takers = [
        play.winner_so_far,
        *(s for s in sight.still_to_play if sight.could_beat(s, play.best)),
    ]
    clear = [seat for seat in sight.goal.clear(sight.board) or () if seat != sight.seat]
    at_risk = [seat for seat in takers if seat in clear]
    return play.fact("may_paint", other_seat=at_risk[0]) if at_risk else None


def ends_game(play: Play, other: Play) -> Message | None:
    if play.taker is None or play.takes or not play.cost:
        return None
    before = play.sight.running_totals()[play.taker]
    total = before + play.sight.points_with(play.card)
    if play.sight.reaches_target(before) or not play.sight.reaches_target(total):
        return None
    return play.fact("pushes_over", other_seat=play.taker, total=total)


def avoids_ending_game(play: Play, other: Play) -> Message | None:
    if not (pushed := ends_game(other, play)) or ends_game(play, other):
        return None
    return play.fact("spares", kept=other.card, other_seat=other.taker, total=pushed["total"])


def gives_to_leader(play: Play, other: Play) -> Message | None:
    totals = play.sight.running_totals()
    if play.taker is None or play.taker in play.sight.side or play.cost <= other.cost:
        return None
    if totals[play.taker] > min(totals[seat] for seat in play.sight.opponents):
        return None
    return play.fact("hits_leader", other_seat=play.taker)


def waits_for_leader(play: Play, other: Play) -> Message | None:
    seat = leader(play.sight)
    if seat is None or not other.is_costly or not other.loses or play.is_costly:
        return None
    rest = [each for each in range(play.rules.seats) if each not in play.rules.side_of(seat)]
    is_missed = play.sight.goes_to(other.card, rest)
    return play.fact("waits_for_leader", kept=other.card, other_seat=seat) if is_missed else None
