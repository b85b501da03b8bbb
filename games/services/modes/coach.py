"""The coach: a plan for the hand, asking about a choice, verdicts, and taking a mistake back."""

from dataclasses import replace
from typing import NamedTuple

from games import rules
from games.bots.advice import Advice
from games.bots.review.judging import THE_PASS
from games.models import Chooser, Game, MoveKind, Status
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.table import Draft, Table
from games.services.play.attendance import mark_present
from games.services.play.coach_feedback import Feedback, Verdict, current_feedback
from games.services.play.moves import make_move

from .coach_strategy import latest_strategy, record_strategy
from .practice import start_practice


class Question(NamedTuple):
    """A pass or card that awaits the coach's verdict, and the seat's view before it was chosen."""

    view: rules.SeatView  # as it was before the choice
    feedback: Feedback

    def needs_no_feedback(self, advice: Advice | None) -> bool:
        verdict = self.feedback.judged(advice).verdict
        return self.feedback.made and verdict in (Verdict.BEST, Verdict.PLAYABLE)


def set_coach(*, token: str, player_id: int, on: bool) -> None:
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require_open()
        if not draft.game.allows_coach:
            raise RefusedError("no_coach")
        draft.game.coach_on = on
        draft.game.used_coach |= on
        if not on:
            seat.coach_feedback, seat.coach_strategy = {}, {}


def ask_why_not(*, token: str, player_id: int, turn: str, value: str) -> None:
    """Ask the coach to judge a card, or three to pass, without playing them."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if not draft.game.coach_on:
            raise RefusedError("coach_off")
        if turn != draft.turn:
            raise LateError
        if seat.index not in draft.to_act or draft.phase == rules.Phase.MOON or draft.foregone:
            raise RefusedError("coach_out_of_turn")
        if not draft.standing.still_in[seat.index]:
            raise RefusedError("coach_no_stake")
        cards = _legal_choice(draft, seat.index, value)
        seat.coach_feedback = Feedback.on(draft.view(seat.index), cards, made=False).to_dict()


def _legal_choice(draft: Draft, seat: int, value: str) -> rules.Cards:
    assert draft.round
    try:
        if draft.round.board is None:
            return draft.round.pass_cards(seat, rules.parse_cards(value)).passes[seat]
        card = rules.parse_card(value)
        draft.round.play(seat, card)
    except rules.HeartsError as error:
        assert error.message is not None  # noqa: PT017 (the rules always give one)
        raise RefusedError(error.message) from None
    return (card,)


def open_question(table: Table, player_id: int) -> Question | None:
    """The player's choice that the coach has not judged yet, if any."""
    seat = table.seat_of(player_id)
    if seat is None or table.round is None:
        return None
    feedback = current_feedback(seat, table.view(seat.index))
    if feedback is None or feedback.verdict is not Verdict.AWAITED:
        return None
    then = table.round.rewound(feedback.at)
    return Question(rules.SeatView.of(then, table.standing, seat.index), feedback)


def answer(*, token: str, player_id: int, question: Question, advice: Advice | None) -> None:
    """Store the coach's verdict on a player's choice, unless the question is out of date.

    `advice` is None if the search timed out.
    """
    with edit_table(token) as draft:
        if open_question(draft, player_id) == question:
            draft.own_seat(player_id).coach_feedback = question.feedback.judged(advice).to_dict()


def view_without_strategy(table: Table, player_id: int) -> rules.SeatView | None:
    """Return the player's view if they are to play, and the coach has named no strategy for it."""
    seat = table.seat_of(player_id)
    if seat is None or not table.game.coach_on or not table.game.is_open or table.round is None:
        return None
    view = table.view(seat.index)
    if not view.legal or len(view.hand) == 1 or table.foregone:
        return None
    named = latest_strategy(seat, view)
    is_named = named is not None and named.is_for_this_turn(view)
    return view if view.standing.still_in[seat.index] and not is_named else None


def name_strategy(*, token: str, player_id: int, advice: Advice) -> None:
    """Store the strategy that `advice` implies, unless the player has moved meanwhile."""
    with edit_table(token) as draft:
        if view_without_strategy(draft, player_id) == advice.view:
            record_strategy(draft.own_seat(player_id), advice.view, advice.strategy)


def take_back_mistake(*, token: str, player_id: int, choice: str) -> Game | None:
    """Undo play back to the mistake that the coach pointed out.

    If the game is finished, return a new practice game from that position instead.
    """
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        view = draft.view(seat.index)
        feedback = current_feedback(seat, view)
        if not (feedback and feedback.name == choice and feedback.was_played(view)):
            raise LateError
        if feedback.verdict is not Verdict.MISTAKE:
            raise LateError
        if draft.game.status == Status.FINISHED:
            return _practice_from_mistake(draft, seat.index, feedback)
        mark_present(draft, seat)
        make_move(draft, seat.index, MoveKind.TAKE_BACK, str(feedback.at), Chooser.PERSON)
        draft.game.used_take_back = True
        if feedback.at == THE_PASS:
            seat.hint = {}  # one for a card was for a hand that may now be another
    return None


def _practice_from_mistake(draft: Draft, index: int, feedback: Feedback) -> Game:
    """Start a practice game at the mistake's position, or return the one already started."""
    if earlier := Game.objects.open().filter(token=feedback.practice).first():
        return earlier
    seat = draft.seats[index]
    assert seat.player
    game = start_practice(
        player=seat.player,
        source=draft.game,
        number=feedback.round_number,
        seat=index,
        at=feedback.at,
    )
    seat.coach_feedback = replace(feedback, practice=game.token).to_dict()
    return game
