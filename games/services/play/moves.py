"""Moves by people and computers: passes, cards, moon choices, take-backs and Continue."""

from games import rules
from games.models import Chooser, Foregone, Move, MoveKind, Round, Seat, Status, apply_move
from games.rules import story
from games.services.core import timing
from games.services.core.database import statements
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.forfeits import forfeited_seats
from games.services.core.plans import automatic_card, clear_plans, planned_card
from games.services.core.table import Draft
from games.services.results.ending import finish_game
from games.services.results.scoring import reopen_round, settle_round

from .attendance import mark_present
from .coach_feedback import record_choice
from .seating import replace_absentees

MOST_TAKE_BACKS = 100  # in a round: each is stored, and replayed whenever the round is read


def submit_move(*, token: str, player_id: int, turn: str, kind: MoveKind, value: str) -> None:
    """Make a player's move, or raise `LateError` if `turn` is no longer the current turn."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        has_passed = draft.round and draft.round.passes[seat.index]
        if turn != draft.turn or (kind == MoveKind.PASS and has_passed):
            raise LateError
        _make_own_move(draft, seat, kind, value)
        if draft.game.by_turns:
            mark_present(draft, seat)
        if draft.game.by_turns and not seat.is_bot:
            draft.game.acted_at = draft.now
            draft.set_private(seat, seen=draft.position)


def play_automatic_card(draft: Draft, seat: Seat) -> None:
    """Play a seat's premove or only legal card, exactly as if its player had chosen it now."""
    card = automatic_card(draft, seat)
    assert card
    if draft.game.by_turns and planned_card(draft, seat):
        draft.game.acted_at = draft.now
    _make_own_move(draft, seat, MoveKind.PLAY, card.code)


def _make_own_move(draft: Draft, seat: Seat, kind: MoveKind, value: str) -> None:
    if not draft.game.by_turns:  # there it would drop a claim, though nobody may be present
        mark_present(draft, seat)
    before = draft.view(seat.index) if draft.game.coach_on else None
    make_move(draft, seat.index, kind, value, Chooser.PERSON)
    if before and kind != MoveKind.MOON:
        record_choice(seat, before, rules.parse_cards(value))


def press_continue(*, token: str, player_id: int, turn: str) -> None:
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if turn != draft.turn or draft.phase != rules.Phase.SCORE:
            raise LateError
        mark_present(draft, seat)
        seat.continued_round = draft.game.round_number
        # Whoever pressed it has seen the last trick, so its pause need not run out.
        draft.game.turn_from = min(draft.game.turn_from, draft.now)


def make_move(draft: Draft, seat: int, kind: MoveKind, value: str, chooser: Chooser) -> None:
    draft.require(Status.PLAYING)
    before = draft.round
    if before is None:
        raise LateError
    if kind == MoveKind.TAKE_BACK and draft.take_backs >= MOST_TAKE_BACKS:
        raise RefusedError("too_many_take_backs", most=MOST_TAKE_BACKS)
    try:
        value = _as_written(kind, value)
        after = apply_move(before, seat, kind, value)
    except rules.HeartsError as error:
        assert error.message is not None  # noqa: PT017 (the rules always give one)
        raise RefusedError(error.message) from None
    statements.insert(
        Move,
        round_id=draft.round_id,
        sequence=draft.moves_made,
        seat=seat,
        kind=kind,
        value=value,
        chooser=chooser,
        made_at=draft.now,
    )
    draft.round = after
    draft.moves_made += 1
    if kind == MoveKind.PASS:
        draft.events += story.of_pass(seat, after)
        if after.board:
            _next_turn(draft, timing.EXCHANGE_PAUSE)
    elif kind == MoveKind.PLAY and before.board and after.board:
        draft.events += story.of_card(before.board, rules.parse_card(value), after.board)
        gathering = timing.FOREGONE_TRICK_PAUSE if draft.foregone else timing.TRICK_PAUSE
        _next_turn(draft, 0 if after.board.trick.cards else gathering)
        _notice_foregone(draft, after)
    elif kind == MoveKind.TAKE_BACK:
        if before.phase is rules.Phase.SCORE:
            reopen_round(draft)
        draft.take_backs += 1
        clear_plans(draft)
        draft.tell("taken_back", seat=seat)
        _set_foregone(draft, "")
        _next_turn(draft, 0)
    else:
        _next_turn(draft, 0)
    _end_round_if_over(draft, after)


def _end_round_if_over(draft: Draft, after: rules.Round) -> None:
    if after.phase is rules.Phase.MOON:
        draft.forfeits = forfeited_seats(draft)
    elif after.phase is rules.Phase.SCORE:
        settle_round(draft, after)
        if draft.game.policy.listed:
            replace_absentees(draft)
        if draft.latest_standing.over and draft.game.is_open:
            finish_game(draft)


def _as_written(kind: MoveKind, value: str) -> str:
    if kind == MoveKind.PLAY:
        return rules.parse_card(value).code
    if kind == MoveKind.PASS:
        return rules.format_cards(sorted(rules.parse_cards(value)))
    if kind == MoveKind.MOON and value not in rules.MOON_CHOICES:
        raise RefusedError("bad_moon_choice")
    return value


def _next_turn(draft: Draft, watching_seconds: float) -> None:
    """Start the next turn after a pause that lets people see what just happened."""
    draft.game.turn_from = draft.now + timing.pause(draft, watching_seconds)


def _notice_foregone(draft: Draft, round_: rules.Round) -> None:
    """Between tricks, switch to automatic play if no remaining choice can change the result."""
    board = round_.board
    if board is None or board.finished:
        _set_foregone(draft, "")
        return
    if draft.foregone or board.trick.cards or len(round_.hands[0]) == 1:
        return
    if draft.standing.is_foregone(board):
        _set_foregone(draft, Foregone.JACK)
    elif round_.leader_takes_the_rest:
        _set_foregone(draft, Foregone.LEADER)
    if draft.foregone:
        draft.tell("foregone", why=draft.foregone, seat=board.to_move)
        _next_turn(draft, 2 * timing.TRICK_PAUSE)


def _set_foregone(draft: Draft, why: str) -> None:
    if why != draft.foregone:
        draft.foregone = why
        Round.objects.filter(pk=draft.round_id).update(foregone=why)
