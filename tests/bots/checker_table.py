"""What a seat can know, for the checker. It shares no code with the bots.

Which hands fit is asked of the rules alone: a seat may hold a card if its plays stay legal with it,
and the other cards can still fill every hand.
"""

from functools import cache, cached_property
from itertools import combinations, permutations

from games.rules import HEARTS, Board

EVERY_DEAL_UP_TO = 4  # hidden cards
DEALS = 8


class Table:
    def __init__(self, view, round_, rng):
        self.view, self.round, self.rng, self.board = view, round_, rng, view.board
        self.me, self.rules, self.out = view.seat, view.rules, view.unseen
        seats = self.rules.seats
        self.others = [(self.me + step) % seats for step in range(1, seats)]
        self.side = {*self.rules.side_of(self.me)}
        self.opponents = [seat for seat in self.others if seat not in self.side]
        self.behind = self.others[: seats - 1 - len(self.board.trick.cards)]
        self.may_hold, self.takers = cache(self._may_hold), cache(self._takers)

    @cached_property
    def telling_plays(self):
        board, found = Board.replay(self.rules, self.board.opener), []
        for card in self.board.plays:
            if card.suit is not (board.trick.led or card.suit) or card in HEARTS:
                found.append((board.to_move, board, card))
            board = board.after(card)
        return found

    @cached_property
    def groups(self):
        """Each group of other seats, with the cards that it is allowed and how many it holds."""
        allowed = {s: {c for c in self.out if self._is_allowed(s, c)} for s in self.others}
        sizes = range(1, len(self.others) + 1)
        return [
            (g, set().union(*map(allowed.get, g)), sum(len(self.round.hands[s]) for s in g))
            for size in sizes
            for g in combinations(self.others, size)
        ]

    def _may_hold(self, seat, card):
        return self._is_allowed(seat, card) and all(
            len(cards) - (card in cards) >= held - (seat in group)
            for group, cards, held in self.groups
        )

    def _is_allowed(self, seat, card):
        if card not in self.out or (card in self.view.passed and seat != self.view.passes_to):
            return False
        plays = ((board, played) for by, board, played in self.telling_plays if by == seat)
        return all(board.objection((played, card), played) is None for board, played in plays)

    @cached_property
    def deals(self):
        """Each maps a hidden card to its holder. All of them near the end, and else a sample."""
        real = {card: seat for seat in self.others for card in self.round.hands[seat]}
        if len(real) <= EVERY_DEAL_UP_TO:
            deals = (dict(zip(real, each, strict=True)) for each in {*permutations(real.values())})
            return [deal for deal in deals if all(self.may_hold(deal[c], c) for c in deal)]
        deals, cards = [real], list(real)
        for _ in range(DEALS):
            deal = dict(deals[-1])
            for first, second in zip(cards, self.rng.sample(cards, len(cards)), strict=True):
                if self.may_hold(deal[first], second) and self.may_hold(deal[second], first):
                    deal[first], deal[second] = deal[second], deal[first]
            deals.append(deal)
        return deals

    def _takers(self, card):
        """Every seat that takes the trick in some deal, with some legal cards to follow."""
        trick = self.board.trick._replace(cards=self.trick(card))
        found, suit = set(), [each for each in self.out if each.suit is trick.led]
        for deal in self.deals if self.behind else [{}]:
            heads = {(trick.best.rank, trick.winner)}
            for seat in self.behind:
                ranks = [each.rank for each in suit if deal[each] == seat] or [0]
                heads = {max(head, (rank, seat)) for head in heads for rank in ranks}
            found |= {seat for _, seat in heads}
        return found

    def trick(self, card):
        return (*self.board.trick.cards, card)

    def takes(self, card):
        return self.takers(card) == {self.me}

    def loses(self, card):
        return self.me not in self.takers(card)

    def side_loses(self, card):
        return self.side.isdisjoint(self.takers(card))

    def is_partner(self, seat):
        return seat in self.side - {self.me}

    def partner_heads(self, card, seat):
        winner = self.board.trick._replace(cards=self.trick(card)).winner
        return winner == seat and self.is_partner(seat)

    def shooters(self, seat):
        """The seats whose penalty cards make one moon with this seat's."""
        return {seat} if self.rules.partner_moon == "alone" else {*self.rules.side_of(seat)}

    def has_all(self, seat, card):
        taken = {each for shooter in self.shooters(seat) for each in self.board.taken[shooter]}
        return self.rules.penalty_cards <= {*taken, *self.trick(card)}

    def stops(self, card, seat):
        return self.penalties(card) and self.shooters(seat).isdisjoint(self.takers(card))

    def heads(self, card):
        return card is max(
            each for each in self.trick(card) if each.suit is self.trick(card)[0].suit
        )

    def could_be_beaten(self, card):
        higher = [each for each in self.out if above(each, card)]
        return any(self.may_hold(seat, each) for seat in self.behind for each in higher)

    def penalties(self, card):
        return self.rules.penalty_cards.intersection(self.trick(card))

    def lower(self, card):
        return sum(each.suit is card.suit and each.rank < card.rank for each in self.out)

    def higher(self, card):
        return sum(each.suit is card.suit and each.rank > card.rank for each in self.out)

    def left(self, card):
        return [each for each in self.view.hand if each.suit is card.suit and each is not card]

    def lacks(self, seat, suit):
        return not any(self.may_hold(seat, card) for card in self.out if card.suit is suit)

    def all_may_follow(self, suit):
        is_enough = len(self.suit_out(suit)) >= len(self.behind)
        return is_enough and not any(self.lacks(seat, suit) for seat in self.behind)

    def can_be_ducked(self, card):
        """Whether each later seat that may hold a higher card is the only holder of a lower one."""
        holders = {c: {s for s in self.others if self.may_hold(s, c)} for c in self.out}
        beaters = {s for c in self.out if above(c, card) for s in holders[c] if s in self.behind}
        return all(any(holders[c] == {s} for c in self.out if above(card, c)) for s in beaters)

    def is_behind(self, card):
        return any(self.may_hold(seat, card) for seat in self.behind)

    def was_passed(self, card, seat):
        return card in self.view.passed and all(deal.get(card) == seat for deal in self.deals)

    def scorers(self):
        penalties = self.rules.penalty_cards
        return [seat for seat, cards in enumerate(self.board.taken) if penalties & {*cards}]

    def total(self, seat, cards=()):
        taken = (*(c for each in self.rules.side_of(seat) for c in self.board.taken[each]), *cards)
        return self.view.standing.totals[seat] + sum(map(self.rules.value, taken))

    def suit_out(self, suit):
        return frozenset(card for card in self.out if card.suit is suit)

    def suit_held(self, suit):
        return frozenset(card for card in self.view.hand if card.suit is suit)

    def can_be_forced(self, suit, played=None):
        return not always_ducks(self.suit_held(suit) - {played}, self.suit_out(suit))

    def leads_game(self, seat):
        rest = {*range(self.rules.seats)} - {*self.rules.side_of(seat)}
        return seat in self.opponents and all(self.total(seat) < self.total(each) for each in rest)

    def ends_game(self, card, seat, total):
        is_total = total == self.total(seat, self.trick(card)) >= self.rules.target
        return is_total and self.takers(card) == {seat}


def above(card, other):
    return card.suit is other.suit and card.rank > other.rank


@cache
def always_ducks(held, out):
    """Whatever is led from `out`, time after time, the highest card below it is there to play."""

    def survives(led):
        under = [card for card in held if card.rank < led.rank]
        return under and always_ducks(held - {max(under)}, out - {led})

    return not held or all(map(survives, out))
