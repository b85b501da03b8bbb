"""The engine protocol's requests: a seat's view written as JSON, and read back with checks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.bots.knowledge.inference import some_deal_fits
from games.rules import (
    PASS_SIZE,
    Board,
    Cards,
    HeartsError,
    IllegalMoveError,
    MalformedError,
    Rules,
    SeatView,
    Stacks,
    Standing,
    format_cards,
    opening_standing,
    parse_cards,
)
from games.rules.errors import quoted
from games.rules.messages.english import english
from games.rules.reading import as_word

_ROUNDS = range(1, 1_000_001)
_TOTALS = range(-1_000_000, 1_000_001)
_CHIPS = range(1_000_001)
_SPELT = {3: "three", 4: "four", 5: "five", 6: "six"}


def write_request(view: SeatView) -> dict[str, Any]:
    request: dict[str, Any] = {
        "ask": "play" if view.board else "pass",
        "rules": view.rules.to_dict(),
        "round": view.round_number,
        "seat": view.seat,
    }
    standing = view.standing
    if isinstance(standing, Stacks):
        request["chips"] = list(standing.chips_after_ante)
        request["pool"] = standing.pool_after_ante
        request["in"] = list(standing.still_in)
    else:
        request["totals"] = list(standing.totals)
    request["hand"] = format_cards(view.hand)
    if view.board:
        request["passed"] = format_cards(view.passed)
        request["received"] = format_cards(view.received)
        request["opener"] = view.board.opener
        request["plays"] = format_cards(view.board.plays)
    return request


def request_for(view: SeatView) -> dict[str, Any]:
    """Build the JSON request for an external engine: a seat's view and its legal cards.

    The legal cards are included so that an engine need not implement the rules.
    """
    return write_request(view) | ({"legal": format_cards(view.legal)} if view.board else {})


def read_request(document: object) -> SeatView:
    """Parse an engine request into a seat's view. A position that no game reaches is refused."""
    if not isinstance(document, Mapping):
        raise MalformedError(f"a request must be a JSON object, not {quoted(document)}")
    given = {as_word(key): value for key, value in document.items() if value is not None}
    for key in ("ask", "seat", "hand"):
        if key not in given:
            raise MalformedError(f'the request has no "{key}"')
    ask = as_word(given["ask"])
    if ask not in ("pass", "play"):
        raise MalformedError(f"ask must be pass or play, not {quoted(given['ask'])}")
    rules = Rules.from_dict(given.get("rules", {}))
    seat = _number(given["seat"], "seat", range(rules.seats))
    hand, passed, received = (
        tuple(sorted(_cards(given, key))) for key in ("hand", "passed", "received")
    )
    view = SeatView(_read_standing(given, rules), seat, hand, passed, received)
    plays = _cards(given, "plays")
    if strays := {*hand, *passed, *received, *plays}.difference(rules.deck):
        raise MalformedError(f"{min(strays)} is left out of the deck at {rules.seats} seats")
    if ask == "pass":
        _check_pass_is_due(view, plays)
        return view

    # Moving the opener moves every turn with it, so only one opener makes it this seat's turn.
    fitting = (seat - Board.replay(view.rules, 0, plays).to_move) % rules.seats
    leader = rules.first_leader(view.round_number)
    default = fitting if leader is None else leader
    opener = _number(given.get("opener", default), "opener", range(rules.seats))
    board = Board.replay(view.rules, opener, plays)
    view = replace(view, board=board)
    _check_turn(view, board)
    _check_plays(view, board)
    _check_exchange(view, board)
    if not some_deal_fits(view):
        raise IllegalMoveError("no deal fits: the other seats cannot hold the cards still out")
    return view


def _number(value: object, name: str, allowed: range) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value not in allowed:
        wanted = f"a whole number from {allowed[0]:,} to {allowed[-1]:,}"
        raise MalformedError(f"{name} must be {wanted}, not {quoted(value)}")
    return value


def _by_seat(value: object, name: str, allowed: range, seats: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != seats:
        raise MalformedError(
            f"{name} must be a list of {_SPELT[seats]} numbers, not {quoted(value)}"
        )
    return tuple(_number(item, f"each of {name}", allowed) for item in value)


def _cards(given: Mapping[str, Any], key: str) -> Cards:
    try:
        cards = parse_cards(given.get(key, ""))
    except HeartsError as error:
        raise MalformedError(f"{key}: {error}") from None
    for card, times in Counter(cards).items():
        if times > 1:
            raise MalformedError(f"{key}: {card} is there twice")
    return cards


def _read_standing(given: Mapping[str, Any], rules: Rules) -> Standing:
    played = _number(given.get("round", 1), "round", _ROUNDS) - 1
    if rules.max_rounds and played >= rules.max_rounds:
        raise IllegalMoveError(f"the game is over: max_rounds is {rules.max_rounds}")
    default = replace(opening_standing(rules), rounds_played=played)
    if isinstance(default, Stacks):
        return _read_stacks(given, default)
    totals = _by_seat(given.get("totals", list(default.totals)), "totals", _TOTALS, rules.seats)
    for first, *partners in rules.sides:
        if unequal := [seat for seat in partners if totals[seat] != totals[first]]:
            raise MalformedError(
                f"totals: seats {first} and {unequal[0]} are partners, so both must have "
                "their side's total"
            )
    if replace(default, totals=totals).over:
        raise IllegalMoveError(f"the game is over: a total has reached the target, {rules.target}")
    return replace(default, totals=totals)


def _read_stacks(given: Mapping[str, Any], default: Stacks) -> Stacks:
    """Parse an engine request's chips and pool.

    A request gives them after the ante is paid, so they are converted to their values before it.
    """
    rules = default.rules
    chips = _by_seat(given.get("chips", [*default.chips_after_ante]), "chips", _CHIPS, rules.seats)
    whole = sum(default.chips)
    pool = _number(given.get("pool", max(0, whole - sum(chips))), "pool", _CHIPS)
    still_in = given.get("in", [True] * rules.seats)
    if not isinstance(still_in, list) or [type(item) for item in still_in] != [bool] * rules.seats:
        wanted = f"a list of {_SPELT[rules.seats]}, true or false"
        raise MalformedError(f"in must be {wanted}, not {quoted(still_in)}")
    if sum(still_in) < 2:
        raise IllegalMoveError("the game is over: fewer than two seats are in")
    for seat in range(rules.seats):
        if chips[seat] and not still_in[seat]:
            raise IllegalMoveError(f"seat {seat} is out, so it cannot have chips")
    if sum(chips) + pool != whole:
        raise IllegalMoveError(
            f"chips and pool make {sum(chips) + pool}, but by the rule chips they must make {whole}"
        )

    ante = min(default.full_ante, pool // sum(still_in))
    if ante < default.full_ante and all(
        chips[seat] for seat in range(rules.seats) if still_in[seat]
    ):
        # No short stack explains so small a pool, so the asker plays for a lower ante.
        rules = replace(rules, ante=ante, ante_doubles_every=0)
    before = tuple(chips[seat] + ante * still_in[seat] for seat in range(rules.seats))
    left = pool - ante * sum(still_in)
    went_out = tuple(None if is_in else max(1, default.rounds_played) for is_in in still_in)
    return Stacks(rules, default.rounds_played, before, left, left > 1, went_out)


def _check_pass_is_due(view: SeatView, plays: Cards) -> None:
    if not view.direction:
        raise IllegalMoveError(f"there is no pass in round {view.round_number} under these rules")
    if view.passed or view.received or plays:
        raise IllegalMoveError("the pass is over: the request has cards passed, received or played")
    if len(view.hand) != (due := view.rules.hand_size):
        raise IllegalMoveError(f"hand: a pass is picked from {due} cards, not {len(view.hand)}")


def _check_turn(view: SeatView, board: Board) -> None:
    if both := set(view.hand) & set(board.plays):
        raise IllegalMoveError(f"{min(both)} is both in the hand and in the plays")
    if board.finished:
        raise IllegalMoveError("the round is over: every scoring card has been taken")
    if board.to_move != view.seat:
        raise IllegalMoveError(f"it is the turn of seat {board.to_move}, not of seat {view.seat}")
    due = view.rules.hand_size - len(board.tricks)
    if len(view.hand) != due:
        raise IllegalMoveError(
            f"hand: in trick {len(board.tricks) + 1} its size must be {due}, not {len(view.hand)}"
        )
    leader, opening = view.rules.first_leader(view.round_number), view.rules.opening_card
    if leader is not None and board.opener != leader:
        raise IllegalMoveError(
            f"seat {board.opener} cannot be the opener: by the rule opening, "
            f"seat {leader} leads round {view.round_number}"
        )
    if leader is None and not board.plays and opening not in view.hand:
        raise IllegalMoveError(f"seat {view.seat} cannot be the opener: it does not hold {opening}")


def _plays_by_seat(board: Board) -> dict[int, Cards]:
    plays = [play for trick in (*board.tricks, board.trick) for play in trick.by_seat()]
    return {
        seat: tuple(card for by, card in plays if by == seat) for seat in range(board.rules.seats)
    }


def _check_plays(view: SeatView, board: Board) -> None:
    """Raise `IllegalMoveError` if a card in the request's plays broke the rules.

    Each card is checked against the cards that its seat is known to have held.
    """
    held = _plays_by_seat(board)
    held[view.seat] += view.hand
    earlier = Board.replay(view.rules, board.opener)
    for card in board.plays:
        seat = earlier.to_move
        if objection := earlier.objection(held[seat], card):
            place = f"trick {len(earlier.tricks) + 1}, seat {seat}, card {card}"
            raise IllegalMoveError(f"plays, {place}: {english(objection)}")
        held[seat] = held[seat][1:]
        earlier = earlier.after(card)


def _check_exchange(view: SeatView, board: Board) -> None:
    for key, cards in (("passed", view.passed), ("received", view.received)):
        if cards and not view.direction:
            raise IllegalMoveError(f"{key}: there is no pass in round {view.round_number}")
        if cards and len(cards) != PASS_SIZE:
            raise IllegalMoveError(f"{key}: a pass is three cards, not {len(cards)}")
    holder = {card: seat for seat, cards in _plays_by_seat(board).items() for card in cards}
    holder |= dict.fromkeys(view.hand, view.seat)
    for card in view.received:
        if holder.get(card) != view.seat:
            raise IllegalMoveError(f"received: {card} is not in the hand, nor played from it")
    for card in view.passed:
        if holder.get(card, view.passes_to) != view.passes_to:
            raise IllegalMoveError(
                f"passed: {card} went to seat {view.passes_to}, but seat {holder[card]} has had it"
            )
