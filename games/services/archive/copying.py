"""Storing rounds that were played elsewhere: in an uploaded record, or in another game."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from games import rules
from games.models import Chooser, Game, Move, MoveKind, Round, write_hands
from games.services.core.database import statements
from games.services.core.table import Draft
from games.services.results import ledger


def copy_into(draft: Draft, rounds: Sequence[rules.Round]) -> None:
    """Store these played rounds in a game that has none yet. The last may be unfinished.

    Setting the game's status and its participants is left to the caller.
    """
    rows, results = store_rounds(draft.game, draft.standing, rounds)
    standings = [draft.standing, *(result.after for result in results)]
    draft.results, draft.standing = tuple(results), standings[len(rounds) - 1]
    draft.round, draft.round_id = rounds[-1], rows[-1].pk
    draft.moves_made = sum(1 for _ in _moves(rounds[-1]))
    draft.game.round_number, draft.game.turn_from = rounds[-1].number, draft.now
    for seat in draft.seats:
        seat.total = draft.latest_standing.totals[seat.index]


def store_rounds(
    game: Game, standing: rules.Standing, rounds: Sequence[rules.Round]
) -> tuple[list[Round], list[rules.Result]]:
    """Store consecutive rounds with their moves and chips, given the score before the first."""
    now, rows, results, stories = timezone.now(), [], [], []
    for round_ in rounds:
        row = Round(game_id=game.pk, number=round_.number, hands=write_hands(round_.dealt))
        result = rules.settle(standing, round_) if round_.phase is rules.Phase.SCORE else None
        rows.append(row)
        stories.append(ledger.deal_and_ending(standing, round_, result))
        if result:
            results.append(result)
            row.result, row.finished_at, standing = result.to_dict(), now, result.after
    Round.objects.bulk_create(rows)
    moves = [
        (row.pk, sequence, seat, str(kind), value)
        for row, round_ in zip(rows, rounds, strict=True)
        for sequence, (seat, kind, value) in enumerate(_moves(round_))
    ]
    columns = ("round_id", "sequence", "seat", "kind", "value")
    statements.insert_many(Move, columns, moves, chooser=str(Chooser.COPY), made_at=now)
    ledger.write(game.pk, {row.pk: story for row, story in zip(rows, stories, strict=True)})
    return rows, results


def _moves(round_: rules.Round) -> Iterator[tuple[int, MoveKind, str]]:
    for seat, cards in enumerate(round_.passes):
        if cards:
            yield seat, MoveKind.PASS, rules.format_cards(cards)
    if board := round_.board:
        for trick in (*board.tricks, board.trick):
            for seat, card in trick.by_seat():
                yield seat, MoveKind.PLAY, card.code
        if round_.moon_choice and board.shooter is not None:
            yield board.shooter, MoveKind.MOON, str(round_.moon_choice)
