"""The conditions of milestones, as pure functions of a round or a game.

Partners' cards, tricks and scores are counted together. `games.words.milestones` has the wording.
"""

from collections.abc import Iterator, Sequence

from games.rules import (
    Board,
    ChipsResult,
    Moon,
    PointsResult,
    PoolOutcome,
    Result,
    Stacks,
    Standing,
)

GAME_COUNTS = {"first_game": 1, "ten_games": 10, "hundred_games": 100}
LONG_GAME = 4  # rounds


def of_round(before: Standing, board: Board, result: Result, seat: int) -> Iterator[str]:
    """Yield the keys of the milestones that a seat meets in a finished round."""
    rules = board.rules
    side = rules.side_of(seat)
    shooter = board.shooter if rules.definition.has_moon else None
    if shooter is None:
        taken = {card for each in side for card in board.taken[each]}
        if taken.isdisjoint(rules.penalty_cards):
            yield "clean_round"
            if taken:
                yield "only_bonus"
        if all(trick.winner not in side for trick in board.tricks):
            yield "no_tricks"
    if isinstance(result, PointsResult):
        # Under `shooter_adds` a moon only costs its shooter, so nobody tries for one or stops one.
        if rules.definition.has_moon and rules.moon is not Moon.SHOOTER_ADDS:
            if shooter in rules.moon_side(seat):
                yield "moon"
            if _moon_stopper(board) == seat:
                yield "moon_stopped"
        if result.sun and shooter in rules.moon_side(seat):
            yield "sun"
    if isinstance(result, ChipsResult) and isinstance(before, Stacks):
        won_alone = result.outcome is PoolOutcome.WON and result.payouts[seat] > 0
        if won_alone and before.jack:
            yield "jack_pool"


def _moon_stopper(board: Board) -> int | None:
    """Return the seat that took a penalty card when an opponent had all so far, and over half."""
    rules = board.rules
    shooters: tuple[int, ...] = ()
    count = 0
    for trick in board.tricks:
        if not (taken := len(rules.penalty_cards.intersection(trick.cards))):
            continue
        shooters = shooters or rules.moon_side(trick.winner)
        if trick.winner not in shooters:
            is_opponent = trick.winner not in rules.side_of(shooters[0])
            return trick.winner if is_opponent and 2 * count > len(rules.penalty_cards) else None
        count += taken
    return None


def of_game(
    standings: Sequence[Standing], seat: int, *, won: bool, level: str | None, met_person: bool
) -> Iterator[str]:
    """Yield the keys of the milestones that a seat meets in a finished game.

    `standings` are those after each round. `won` is by the final places, which allow for forfeits.
    `level` is the computers', if no bot played and no person ever sat on another side.
    `met_person` is true if a person there played to the end.
    """
    last, is_long = standings[-1], len(standings) >= LONG_GAME
    rules = last.rules
    for_chips = isinstance(last, Stacks)
    opponents = [each for each in range(rules.seats) if each not in rules.side_of(seat)]

    def leads(standing: Standing) -> bool:
        return all(standing.places[seat] < standing.places[each] for each in opponents)

    def trails(standing: Standing) -> bool:
        return all(standing.places[seat] > standing.places[each] for each in opponents)

    second_half = standings[(len(standings) - 1) // 2 : -1]
    met = {
        "first_win": won,
        "win_against_people": won and met_person,
        "win_with_partner": won and rules.partners,
        "win_for_chips": won and for_chips,
        f"beat_{level}": level is not None and leads(last),
        "comeback": last.places[seat] == 1 and any(map(trails, second_half)),
        "always_ahead": is_long and all(map(leads, standings)),
        "no_points": is_long and not for_chips and last.totals[seat] <= 0,
    }
    yield from (key for key, is_met in met.items() if is_met)
