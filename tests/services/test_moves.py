"""The one door: what it refuses changes nothing."""

from contextlib import contextmanager

import pytest
from django.db import transaction

from games.models import Game, Move, MoveKind
from games.rules import Passing, Rules, Variant, format_cards
from games.services.core.announce import committed
from games.services.core.deadlines import next_deadline
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import game_record, load_table, read_table
from games.services.modes import rematch, solo
from games.services.play import attendance, hints, moves, opening, scheduling, seating
from tests.support.tables import do_duty, move, play_until, room, solo_game, turn_of

NO_PASS = Rules(passing=Passing.NONE)


@contextmanager
def refused(token, match, error=RefusedError):
    before = Game.objects.get(token=token).version, Move.objects.count()
    with pytest.raises(error, match=match):
        yield
    assert (Game.objects.get(token=token).version, Move.objects.count()) == before


def play(token, player, turn, card):
    moves.submit_move(token=token, player_id=player.pk, turn=turn, kind=MoveKind.PLAY, value=card)


def real_choice(table):
    return turn_of(0)(table) and len(table.round.legal) > 1


def test_a_double_click_plays_one_card(ann):
    token = solo_game(ann, NO_PASS, seed=1)
    table = play_until(token, real_choice)
    first, second, *_ = table.round.legal
    play(token, ann, table.turn, first.code)
    for card in (first, second):
        with refused(token, "moved on", LateError):
            play(token, ann, table.turn, card.code)


def test_a_stale_tab_cannot_play_in_a_later_turn(ann):
    token = solo_game(ann, NO_PASS, seed=1)
    old = play_until(token, turn_of(0))
    move(token, ann)
    now = play_until(token, turn_of(0))
    with refused(token, "moved on", LateError):
        play(token, ann, old.turn, now.round.legal[0].code)


def test_a_second_pass_is_ignored(ann):
    token = solo_game(ann)
    move(token, ann)
    with refused(token, "moved on", LateError):
        move(token, ann, format_cards(read_table(token).round.hands[0][:3]))


def test_out_of_turn_and_strangers(ann, bob, cy):
    token = room(ann, bob, rules=NO_PASS)
    table = play_until(token, turn_of(0))
    with refused(token, "not your turn"):
        play(token, bob, table.turn, table.round.hands[1][0].code)
    with refused(token, "not seated"):
        play(token, cy, table.turn, table.round.legal[0].code)


def test_a_refused_card_says_why_and_nothing_of_other_hands(ann):
    token = solo_game(ann, NO_PASS, seed=1)
    table = play_until(token, lambda t: turn_of(0)(t) and t.round.board.trick.cards)
    wrong = next(card for card in table.round.hands[0] if card not in table.round.legal)
    with refused(token, "You must follow suit: play a"):
        play(token, ann, table.turn, wrong.code)
    with refused(token, "^You do not hold the"):
        play(token, ann, table.turn, table.round.hands[2][0].code)
    with refused(token, "is not a card"):
        play(token, ann, table.turn, "banana")


def test_a_duty_for_a_turn_that_has_passed_does_nothing(ann, bob):
    token = room(ann, bob, rules=NO_PASS)
    table = play_until(token, turn_of(0))
    timeout = next_deadline(table)
    move(token, ann)
    version = read_table(token).game.version
    scheduling.perform(token=token, turn=table.turn, deadline=timeout, cards=table.round.legal[:1])
    assert read_table(token).game.version == version


def test_nobody_is_told_of_a_move_that_failed_to_save(ann, monkeypatch):
    token, heard = solo_game(ann), []

    def listen(commit, **_):
        heard.append(commit)

    def fail(_table):
        raise OSError

    committed.connect(listen)
    with monkeypatch.context() as patch:
        patch.setattr("games.services.core.editing.next_due", fail)
        with refused(token, None, OSError):
            move(token, ann)
    assert not heard
    assert read_table(token).round.passes[0] == ()
    move(token, ann)
    assert [event.code for event in heard[0].events] == ["passed"]


def test_alone_the_score_sheet_waits_for_continue_unless_there_are_no_pauses(ann, settings):
    token = solo_game(ann, seed=1)
    table = play_until(token, lambda table: table.phase == "score")
    assert table.game.due_at is None
    settings.HEARTS_PACE = 0
    assert next_deadline(table).at == table.game.turn_from


def test_giving_up(ann):
    token = solo_game(ann)
    seating.leave_table(token=token, player_id=ann.pk)
    game = Game.objects.get(token=token)
    assert (game.status, game.due_at, game.participants.get().ending) == ("abandoned", None, "left")
    with refused(token, "moved on"):
        play(token, ann, "1.pass.0.0", "2C")


def test_play_again_keeps_the_settings_and_deals_once(ann):
    rules = Rules(target=25, jack_of_diamonds=True)
    token = solo_game(ann, rules)
    with refused(token, "under way"):
        rematch.play_again(token=token, player_id=ann.pk)
    seating.leave_table(token=token, player_id=ann.pk)
    again = rematch.play_again(token=token, player_id=ann.pk)
    assert (again.rules, again.level, again.status) == (rules, "easy", "playing")
    assert rematch.play_again(token=token, player_id=ann.pk) == again


def test_only_a_player_who_is_out_can_skip_to_the_result(ann):
    for seed in range(20):
        token = solo_game(ann, Rules(Variant.TRADITIONAL, chips=5, max_rounds=3), seed=seed)
        with refused(token, "still in"):
            attendance.sit_out(token=token, player_id=ann.pk)
        table = play_until(token, lambda t: t.phase == "over" or not t.latest_standing.still_in[0])
        if table.phase != "over":
            break
    attendance.sit_out(token=token, player_id=ann.pk)
    while (table := read_table(token)).phase != "over":
        assert do_duty(token).at == table.game.turn_from
    assert table.game.participants.get().ending == "finished"


def test_taking_back_a_card(ann):
    token = solo_game(ann, NO_PASS, seed=1)
    before = play_until(token, real_choice)
    play(token, ann, before.turn, before.round.legal[0].code)
    do_duty(token)

    solo.take_back(token=token, player_id=ann.pk, turn=read_table(token).turn)

    assert load_table(token).round == before.round
    with refused(token, "moved on"):
        play(token, ann, before.turn, before.round.legal[0].code)
    move(token, ann, before.round.legal[1].code)
    table = play_until(token, lambda table: table.phase == "score")
    plays = game_record(table.game)["rounds"][0]["plays"].split()
    assert plays[before.round.board.cards_played] == before.round.legal[1].code
    assert table.game.used_take_back


def test_no_aids_among_people(ann, bob):
    token = room(ann, bob)
    with refused(token, "against computers"):
        solo.show_counter(token=token, player_id=ann.pk)
    with refused(token, "against computers"):
        solo.take_back(token=token, player_id=ann.pk, turn=read_table(token).turn)


def test_three_hints_and_those_that_are_free(ann):
    token = solo_game(ann, NO_PASS, seed=1)

    def ask(table):
        cards = table.round.legal[:1]
        hints.give_hint(token=token, player_id=ann.pk, turn=table.turn, cards=cards)
        return hints.hints_left(read_table(token).seats[0])

    for left in (2, 1, 0):
        table = play_until(token, real_choice)
        assert (ask(table), ask(table)) == (left, left)
        move(token, ann)
    table = play_until(token, real_choice)
    with refused(token, "all three hints"):
        ask(table)
    forced = play_until(token, lambda t: turn_of(0)(t) and len(t.round.legal) == 1)
    assert ask(forced) == 0
    assert hints.current_hint(read_table(token).seats[0], forced.view(0))[0] == forced.round.legal


def test_a_host_can_turn_hints_off(ann):
    table = read_table(room(ann, hints_allowed=False))
    with pytest.raises(RefusedError, match="no hints"):
        hints.view_to_advise(table, ann.pk, table.turn)


def test_the_limit_on_unfinished_games(ann):
    for _ in range(opening.MAX_OPEN_TABLES):
        token = solo_game(ann)
    with pytest.raises(RefusedError, match="30 unfinished games"):
        solo_game(ann)
    seating.leave_table(token=token, player_id=ann.pk)
    assert solo_game(ann)


def test_changes_in_one_transaction_build_on_each_other_but_not_on_one_undone(ann, monkeypatch):
    token = solo_game(ann)
    turn, hand = read_table(token).turn, read_table(token).round.hands[0]

    def pass_cards(cards):
        value = format_cards(cards)
        moves.submit_move(token=token, player_id=ann.pk, turn=turn, kind="pass", value=value)

    monkeypatch.delattr("games.services.core.reading.load_table")  # under load, reloading snowballs
    with transaction.atomic():
        solo.show_counter(token=token, player_id=ann.pk)
        with transaction.atomic():
            pass_cards(hand[:3])
            transaction.set_rollback(True)
        pass_cards(hand[3:6])
    assert read_table(token).round.passes[0] == load_table(token).round.passes[0] == hand[3:6]
