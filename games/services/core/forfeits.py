"""Forfeits: the seats that are placed last whatever their totals."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Count

from games import rules
from games.models import (
    Chooser,
    EndReason,
    Move,
    MoveKind,
    Participant,
    Round,
    apply_move,
    read_hands,
)

from .table import Table


def forfeited_seats(table: Table) -> frozenset[int]:
    """Return the seats that would forfeit, and be placed last, if the game ended now.

    A seat forfeits if a computer made most of its moves, or in a club season's game if its player
    left. A computer forfeits along with its human partner, but a person never does for a partner.
    """
    if not table.game.policy.shared:
        return frozenset()
    forfeited = set()
    for seat, rounds in choosers(table).items():
        moves = sum(rounds, Counter())
        if table.phase == rules.Phase.MOON and seat in table.to_act:
            moves[Chooser.PERSON] += 1  # the choice that is about to be made
        own, others = moves[Chooser.PERSON], moves[Chooser.COMPUTER] + moves[Chooser.CLOCK]
        if not table.game.policy.seasonal:
            own += moves[Chooser.OVERDUE]  # by turns, only a season has forfeits
        elif moves[Chooser.OVERDUE]:
            # A forced card plays itself, so it is no sign that its person was there.
            own -= _forced_cards(table, seat, rounds)
            others += moves[Chooser.OVERDUE]
        if others > own:
            forfeited.add(seat)
    if table.game.policy.seasonal:
        left = Participant.objects.filter(
            game_id=table.game.pk, ending__in=(EndReason.LEFT, EndReason.AWAY)
        )
        forfeited |= set(left.values_list("seat", flat=True)) - {s.index for s in table.players}
    partners = {each for seat in forfeited for each in table.game.rules.side_of(seat)}
    return frozenset(forfeited | (partners - {seat.index for seat in table.players}))


def _forced_cards(table: Table, seat: int, rounds: Sequence[Counter[str]]) -> int:
    """Count the cards that the seat's player played when only one card was legal.

    Only the latest rounds are counted: those that have moves in `rounds`, a result of `choosers`.
    """
    game, count = table.game, 0
    numbers = [game.round_number - back for back, made in enumerate(reversed(rounds)) if made]
    for row in Round.objects.filter(game=game.pk, number__in=numbers):
        round_ = rules.Round.start(game.rules, row.number, read_hands(row.hands))
        for move in Move.objects.filter(round=row).order_by("sequence"):
            if (move.seat, move.kind, move.chooser) == (seat, MoveKind.PLAY, Chooser.PERSON):
                count += len(round_.legal) == 1
            round_ = apply_move(round_, move.seat, move.kind, move.value)
    return count


def choosers(table: Table) -> dict[int, Sequence[Counter[str]]]:
    """Count each human seat's moves in each round by who made them: person, computer or timeout.

    Only the rounds since a person took the seat are included. A round that the seat played after
    running out of chips counts no moves.
    """
    game = table.game
    people = list(Participant.objects.filter(game_id=game.pk))
    standings = [rules.opening_standing(game.rules), *(each.after for each in table.results)]
    counts = [[Counter[str]() for _ in range(game.round_number)] for _ in table.seats]
    moves = Move.objects.filter(
        round__game=game.pk, round__number__lte=game.round_number
    ).order_by()
    for number, seat, chooser, count in moves.values_list(
        "round__number", "seat", "chooser"
    ).annotate(Count("pk")):
        if standings[number - 1].still_in[seat]:
            counts[seat][number - 1][chooser] = count

    def first_round(seat: int) -> int:
        firsts = (each.first_round for each in people if each.seat == seat)
        return min(firsts, default=game.round_number)

    return {s.index: counts[s.index][first_round(s.index) - 1 :] for s in table.players}
