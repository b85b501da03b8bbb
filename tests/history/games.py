"""Games played through the services, for tests of what is kept of them."""

from random import Random

from games import bots, rules
from games.models import Chooser, MoveKind
from games.services.core.editing import edit_table
from games.services.modes import matchmaking, rooms, solo
from games.services.play.dealing import deal_round
from games.services.play.moves import make_move

ONE_ROUND = rules.Rules(max_rounds=1)


def play(game, rounds=None, level="easy"):
    """Play every seat, for so many rounds or to the end."""
    rng = Random(0)
    with edit_table(game.token) as draft:
        goal = rounds and len(draft.results) + rounds
        while draft.game.is_open and len(draft.results) != goal:
            if draft.phase == rules.Phase.SCORE:
                deal_round(draft)
            seat = draft.to_act[0]
            kind = MoveKind.PASS if draft.phase == rules.Phase.PASS else MoveKind.PLAY
            cards = bots.choose(level, draft.view(seat), rng)
            # At a shared table, a game that a computer played would earn its person nothing.
            in_person = draft.game.policy.shared and draft.seats[seat].played_by_person
            chooser = Chooser.PERSON if in_person else Chooser.COMPUTER
            make_move(draft, seat, kind, rules.format_cards(cards), chooser)
    game.refresh_from_db()
    return game


def solo_game(player, game_rules=ONE_ROUND, level="easy", **options):
    return solo.start_solo_game(player=player, game_rules=game_rules, level=level, **options)


def online_game(*players, queue="black_lady_50"):
    for player in players:
        game = matchmaking.find_table(player=player, queue=queue)
    rooms.start_now(token=game.token, player_id=players[0].pk)
    game.refresh_from_db()
    return game


def friends_game(host, *others, game_rules=ONE_ROUND):
    game = rooms.open_room(host=host)
    room = rooms.RoomSettings.default()
    rooms.configure_room(token=game.token, player_id=host.pk, game_rules=game_rules, room=room)
    for player in others:
        rooms.join_room(token=game.token, player=player)
    rooms.start_now(token=game.token, player_id=host.pk)
    return type(game).objects.get(pk=game.pk)


def one_suit_each(shooter):
    """A deal in which, with no pass, this seat takes every trick."""
    suits = [tuple(card for card in rules.DECK if card.suit is suit) for suit in rules.Suit]
    suits.sort(key=lambda hand: rules.Rules().opening_card not in hand)
    return [suits[(seat - shooter) % 4] for seat in range(4)]
