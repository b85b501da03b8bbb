"""A forced, a planned and a chosen card leave the same frames and the same rows."""

import re

from django.db import transaction

from games.live.render.frames import change_frames
from games.models import Move, Participant, Seat
from games.services.core.announce import saving_turns
from games.services.core.deadlines import next_deadline
from games.services.core.reading import read_table
from games.services.play import planning
from tests.support import tables
from tests.support.people import client_of
from tests.turns.games import by_turns, plan


def test_others_cannot_tell_how_a_card_came_to_be_played(clock, people, root):
    token, admin = by_turns(*people), client_of(root)
    table = tables.play_until(token, lambda table: table.phase == "play")
    leader, (card,) = table.seats[table.to_act[0]], table.round.legal
    others = [None, *(seat.index for seat in table.seats if seat is not leader)]
    clock.move_to(next_deadline(table).at)

    def forced():
        tables.do_duty(token)

    def planned():
        planning.set_plays_forced(token=token, player_id=leader.player_id, on=False)
        plan(token, leader.player, card.code)
        tables.do_duty(token)

    def chosen():
        planning.set_plays_forced(token=token, player_id=leader.player_id, on=False)
        tables.move(token, leader.player, card.code)

    def traces(way):
        frames = []

        def render(commit, **_):
            if not commit.is_private:
                frames.append(change_frames(commit, {"en": others}))

        saving_turns.connect(render)
        with transaction.atomic():
            way()
            assert read_table(token).round.board.plays == (card,)
            page = admin.get(f"/admin/games/game/{table.game.pk}/change/").text
            moves = Move.objects.values_list("seat", "kind", "value", "chooser", "made_at")
            rows = [
                list(each) for each in (moves, Seat.objects.values(), Participant.objects.values())
            ]
            transaction.set_rollback(True)
        saving_turns.disconnect(render)
        return frames, rows, re.sub(r'(nonce=|csrfmiddlewaretoken" value=)"[^"]+"', "", page)

    assert traces(forced) == traces(planned) == traces(chosen)
