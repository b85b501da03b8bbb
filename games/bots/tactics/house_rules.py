"""Tactics for two house rules: shooting the sun, and halving a total that hits the target."""

from games.bots.knowledge.counting import Sight
from games.rules import Card, Cards, Moon


def heeding_house_rules(sight: Sight, cards: Cards) -> Cards:
    """Narrow `cards` to any that a house rule makes clearly best, or else return them all."""
    return _landing_on_the_target(sight, _contesting_the_sun(sight, cards))


def _contesting_the_sun(sight: Sight, cards: Cards) -> Cards:
    """Once a moon is shot, narrow `cards` to the best for taking every trick, or stopping that."""
    board = sight.board
    if sight.rules.moon is Moon.NO_SCORE or board.sweeper is None:
        return cards
    if sum(map(len, board.taken)) < len(sight.rules.scoring_cards):
        return cards
    # A sun that the partner must shoot alone is helped by losing tricks.
    is_partners = board.sweeper == sight.partner and not sight.could_shoot(sight.seat)

    def strength(card: Card) -> tuple[bool, int, int]:
        heads = sight.heads_trick(card)
        return heads, -len(sight.higher_out(card)) if heads else -card.rank, card.rank

    # Where a moon costs its shooter, so does a sun, and nobody wants a trick.
    return ((max if sight.moon_pays != is_partners else min)(cards, key=strength),)


def _landing_on_the_target(sight: Sight, cards: Cards) -> Cards:
    """Narrow `cards` to any that put the seat's total exactly on the target, which halves it."""
    if not sight.rules.exact_target or sight.still_to_play:
        return cards

    def lands(card: Card) -> bool:
        board = sight.board.after(card)
        taken = sum(board.points[seat] for seat in sight.side)
        total = sight.view.standing.totals[sight.seat] + taken
        return board.finished and board.shooter is None and total == sight.rules.target

    landing = tuple(filter(lands, cards))
    # In the lead, ending the game can be better still: that is left to the player.
    totals = sight.running_totals()
    return landing if landing and totals[sight.seat] > min(totals) else cards
