"""A hint is stored as a code and its parameters, and put into words for whoever reads it."""

import json

from games.bots.reasons import reason
from games.models import Seat
from games.rules import Rules, format_cards
from games.services.core.editing import edit_table
from games.services.core.reading import read_table
from games.services.play import hints
from games.words import Voice, say
from tests.support.tables import move, play_until, solo_game


def test_a_stored_hint_comes_back_as_the_same_reason_and_holds_no_name(ann):
    token = solo_game(ann, Rules(), seed=1)
    codes = set()
    for _ in range(8):
        with edit_table(token) as draft:
            draft.seats[0].hints_used = 0
        table = play_until(token, lambda table: 0 in table.to_act)
        view = table.view(0)
        cards = view.legal[-1:] or tuple(sorted(view.hand, key=lambda card: card.rank)[-3:])
        hints.give_hint(token=token, player_id=ann.pk, turn=table.turn, cards=cards)
        seat = read_table(token).seats[0]
        given, why = hints.current_hint(seat, view)
        assert (given, why) == (cards, reason(view, cards))
        voice = Voice([each.name for each in table.seats], 0)
        assert say(why, voice) == say(reason(view, cards), voice)
        assert not any(name in json.dumps(seat.hint) for name in voice.names)
        codes.add(why.code)
        move(token, ann)
    assert "pass_gives" in codes
    assert len(codes) > 3


def test_a_hint_that_was_stored_as_prose_is_shown_as_it_is(ann):
    table = read_table(solo_game(ann, Rules(), seed=1))
    view, prose = table.view(0), "Stops 100%(s)'s moon"
    seat = Seat(hint={"position": hints.position(view), "cards": "2C", "reason": prose})
    assert say(hints.current_hint(seat, view)[1]) == prose


def test_a_hint_stored_with_a_code_that_is_gone_gets_a_new_reason(ann):
    view = read_table(solo_game(ann, Rules(), seed=1)).view(0)
    cards, old = view.hand[:3], {"code": "reason_pass_for_moon", "params": {"seat": 0}}
    hint = {"position": hints.position(view), "cards": format_cards(cards), "reason": old}
    assert say(hints.current_hint(Seat(hint=hint), view)[1]).startswith("Pass the ")
