"""Members sit down, close their browsers and come back, in every order."""

from random import Random

import pytest
from django.db.models import F

from games.models import Game
from games.models.clubs import Membership
from games.services.clubs import nights
from games.services.clubs.presence import KEPT_WHILE_GONE
from games.services.core import presence
from games.services.moderation import administration
from games.services.play import attendance
from tests.clubs.steps import Group, seated
from tests.support.presence import close_pages, open_page
from tests.support.text import text_of

pytestmark = pytest.mark.django_db


def test_someone_who_has_gone_is_shown_so_and_dealt_in_only_by_choice():
    group = Group(4)
    group.sit()
    close_pages(group.bob)
    assert "Deal Bob in anyway" in text_of(group.get(group.ann))
    assert "Bob Gone" in text_of(group.get(group.people[2]))
    assert "Bob Gone" not in text_of(group.get(group.bob))
    (game,) = group.start()
    assert {*seated(game)} == {*group.people} - {group.bob}
    (game,) = group.start(absentee=[group.bob.pk, "x"])
    assert seated(game) == [group.bob]


def test_an_open_tab_does_not_keep_someone_sitting_until_next_week():
    group = Group(2)
    group.sit(group.bob)
    open_page(group.bob)
    Membership.objects.update(seated_at=F("seated_at") - nights.LONGEST_NIGHT)
    assert not nights.sitting_down(group.club)
    group.sit(group.bob)
    assert nights.sitting_down(group.club).get().player == group.bob


@pytest.mark.parametrize("seed", range(3))
def test_a_random_night_deals_in_and_calls_exactly_the_right_people(seed):
    rng, group = Random(seed), Group(5)
    here, sitting, starts = {group.ann}, set(), 0
    open_page(group.ann)
    for step in rng.choices(("sit", "open", "close", "wait", "start"), (4, 2, 3, 1, 2), k=40):
        member = rng.choice(group.people[1:])
        if step in ("sit", "open"):
            open_page(member)
            here.add(member)
        if step == "sit":
            nights.sit_down(club=group.club, player_id=member.pk)
            sitting.add(member)
        elif step == "close":
            close_pages(member)
            here.discard(member)
        elif step == "wait":
            Membership.objects.update(gone_since=F("gone_since") - KEPT_WHILE_GONE)
            sitting &= here
        elif step == "start" and (due := sitting & (here | {member})):
            nights.start(club=group.club, by=group.ann.pk, after=starts, absentees=[member.pk])
            starts += 1
            games = Game.objects.filter(sitting__number=starts)
            assert {each for game in games for each in seated(game)} == due
            for game in games:
                check_calls(game)
                administration.end(token=game.token)
        shown = {each.player: each.is_here for each in nights.sitting_down(group.club)}
        assert shown == {each: each in here for each in sitting}
    assert starts


def check_calls(game):
    for player in seated(game):
        (call,) = presence.pending_calls([player.pk])[player.pk]
        assert (call.url, call.go) == (game.get_absolute_url(), True)
        attendance.set_online(token=game.token, player_id=player.pk, online=True)
        assert presence.pending_calls([player.pk]) == {player.pk: []}
