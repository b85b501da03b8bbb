"""Driving games through the services, with no server and no waiting."""

from dataclasses import replace
from random import Random

from games import bots
from games.models import MoveKind, PresetDeal
from games.rules import DECK, Rules, format_cards, parse_cards
from games.services.core.deadlines import Task, next_deadline
from games.services.core.reading import read_table
from games.services.modes import matchmaking, rooms, solo
from games.services.play import attendance, moves, scheduling
from tests.support.people import person

# Seat 0 holds every club, so it takes every trick, and the moon.
ONE_SUIT_EACH = tuple(DECK[start : start + 13] for start in range(0, 52, 13))


def hands(*written):
    return tuple(map(parse_cards, written))


def solo_game(player=None, rules=None, *, seed=None, deals=None, level="easy"):
    rules = rules or Rules()
    if seed is not None:
        rng = Random(seed)
        deals = {number: rules.deal(rng) for number in range(1, 40)}
    game = solo.start_solo_game(
        player=player or person(), game_rules=rules, level=level, deals=deals
    )
    assert PresetDeal.objects.filter(game=game).count() == len(deals or ())
    return game.token


def room(*people, rules=None, start=True, **settings):
    """A friends' game, hosted by the first."""
    token, host = rooms.open_room(host=people[0]).token, people[0].pk
    for friend in people[1:]:
        rooms.join_room(token=token, player=friend)
    for each in people:
        attendance.set_online(token=token, player_id=each.pk, online=True)
    chosen = replace(rooms.RoomSettings.default(), **{"level": "easy", **settings})
    rooms.configure_room(token=token, player_id=host, game_rules=rules or Rules(), room=chosen)
    if start:
        rooms.start_now(token=token, player_id=host)
    return token


def public_game(*people, queue="black_lady_50"):
    (token,) = {matchmaking.find_table(player=each, queue=queue).token for each in people}
    for each in people:
        attendance.set_online(token=token, player_id=each.pk, online=True)
    rooms.start_now(token=token, player_id=people[0].pk)
    return token


def do_duty(token):
    """Do what the scheduler would do next, however far off it is."""
    table = read_table(token)
    deadline = next_deadline(table)
    assert deadline, f"Nothing is due at {table.turn}"
    thinks = deadline.task in scheduling.CHOOSERS and table.phase != "moon"
    cards = bots.choose("easy", table.view(deadline.seat), Random(0)) if thinks else ()
    scheduling.perform(token=token, turn=table.turn, deadline=deadline, cards=cards)
    return deadline


def move(token, player, value=None):
    """This person's move: the one given, or what Easy would do."""
    table = read_table(token)
    seat = table.own_seat(player.pk).index
    if value is None and table.phase == "moon":
        value = "others_add"
    elif value is None:
        value = format_cards(bots.choose("easy", table.view(seat), Random(0)))
    kind = MoveKind(table.phase)
    moves.submit_move(token=token, player_id=player.pk, turn=table.turn, kind=kind, value=value)


def step(token, idle=()):
    """One thing happens. People move at once, but for those in `idle`, who let the clock run."""
    table = read_table(token)
    active = [seat for seat in table.seats if seat.played_by_person and seat.player not in idle]
    deadline = next_deadline(table)
    if not (deadline and deadline.task in (Task.COMPUTER_MOVE, Task.FOREGONE_MOVE)):
        for seat in active:
            if seat.index in table.to_act:
                return move(token, seat.player)
            if table.phase == "score" and seat.continued_round < table.game.round_number:
                return moves.press_continue(token=token, player_id=seat.player_id, turn=table.turn)
    return do_duty(token)


def play_until(token, done=lambda table: table.phase == "over", idle=()):
    for _ in range(10_000):
        if done(table := read_table(token)):
            return table
        step(token, idle)
    raise AssertionError("The game does not get there")


def turn_of(seat, phase="play"):
    return lambda table: table.phase == phase and seat in table.to_act and not table.foregone
