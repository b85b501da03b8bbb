"""A club's games by turns."""

from games.models import Status
from games.services.clubs import nights
from games.services.core import presence
from games.services.core.reading import read_table
from games.services.play import opening, seating
from tests.support.presence import close_pages
from tests.support.tables import do_duty, move
from tests.support.text import text_of

from .steps import seated, told
from .test_seasons import rows_of


def deal(group, *people):
    group.set(move_hours=24)
    for each in people:
        group.post(each, "turns/", do="sign_up")
        close_pages(each)
    group.club.refresh_from_db()
    for _ in range(2):  # a double click
        group.answer = group.post(group.ann, "turns/", do="start", after=group.club.sittings_held)
    return group.club.games.order_by("pk").last()


def test_those_on_the_list_are_dealt_in_and_told_and_can_still_play_live(group):
    group.set(house_rules={})
    game = deal(group, *group.people[1:4])
    assert (group.club.games.count(), game.move_hours, game.rules.max_rounds) == (1, 24, 4)
    begun = ["Your game by turns at Thursday has begun."]
    assert told() == {"Bob": begun, "Cy": begun, "Dee": begun}
    assert presence.pending_calls([group.bob.pk]) == {group.bob.pk: []}
    assert "Other tables by turns (1)" in text_of(group.get(group.ann))
    group.sit(group.ann, group.bob)
    (live,) = [each for each in group.start() if each != game]
    assert (group.bob in seated(live), live.by_turns) == (True, False)
    seating.leave_table(token=game.token, player_id=group.bob.pk)
    assert nights.sitting_down(group.club).filter(player=group.bob)


def test_the_game_counts_but_not_for_someone_whose_moves_the_clock_made(group, clock):
    game = deal(group, *group.people[:3])
    while (table := read_table(game.token)).game.is_open:
        present = [table.seats[seat].player for seat in table.to_act]
        if present := [each for each in present if each != group.bob]:
            move(game.token, present[0])
        else:
            clock.move_to(table.game.due_at)
            do_duty(game.token)
    assert table.game.status == Status.FINISHED
    assert [seat.player for seat in table.seats if seat.forfeited] == [group.bob]
    rows = rows_of(group)
    assert (rows["Ann"]["games"], rows["Cy"]["games"]) == ("1", "1")
    assert not group.club.seasons.get().lines.filter(player=group.bob, shares__gt=0)
    best = group.get(group.ann, "standings/").context["chart"].lines[0]
    assert best.last == "62.5"


def test_the_list_keeps_to_each_persons_limit(group, monkeypatch):
    assert "no games by turns" in text_of(group.post(group.bob, "turns/", do="sign_up"))
    deal(group, group.ann, group.bob)
    assert "Only an organiser" in text_of(group.post(group.bob, "turns/", do="start", after=1))
    group.post(group.bob, "turns/", do="sign_up")
    monkeypatch.setattr(opening, "MAX_GAMES_BY_TURNS", 1)
    assert "Finish or leave one" in text_of(group.post(group.ann, "turns/", do="sign_up"))
    deal(group, group.people[2])
    assert "needs two people" in text_of(group.answer)
