"""A viewer who applies every change has the same table as one who has just connected."""

import json
from copy import copy

import pytest
from django.utils import translation

from games.live.render import contents
from games.live.render.frames import change_frames, header
from games.rules import Moon, Passing, Rules, Variant
from games.services.core.announce import committed, committed_privately
from games.services.core.reading import load_table
from games.services.play import attendance, chat, hints, pausing, planning
from tests.live.test_hiding import header_of
from tests.support.people import person
from tests.support.tables import play_until, room, solo_game

pytestmark = pytest.mark.django_db(transaction=True)


READ_FRENCH = {0, 3}


def regions_of(table, seat):
    """From a copy, which shares nothing with another language."""
    with translation.override("fr" if seat in READ_FRENCH else "en"):
        return contents.all_regions(copy(table), seat)


class Viewers:
    """Follows every commit as a spectator and as each person, from the frames that they get."""

    def __init__(self):
        self.held, self.faults, self.plain_cards, self.needless = {}, [], set(), set()
        self.plain_continues = 0
        self.headers, self.html_of_cards = {}, set()

    def follow(self, commit, **_):
        fresh = load_table(commit.after.game.token)
        seats = [None, *(seat.index for seat in fresh.people)]
        languages = {"en": set(seats) - READ_FRENCH, "fr": set(seats) & READ_FRENCH}
        for (seat, _language), frame in change_frames(commit, languages).items():
            sent, regions = frame.partition("</script>")[2], regions_of(fresh, seat)
            held = self.held.get(seat, regions)
            for name, html in regions.items():
                if html != held[name] and html not in sent:
                    self.faults.append((fresh.turn, seat, f"{name} is stale"))
                if html == held[name] and html in sent and seat in self.held:
                    self.needless.add(name)
                sent = sent.replace(html, "", 1)
            if sent:
                self.faults.append((fresh.turn, seat, f"not on a fresh table: {sent}"))
            self.held[seat] = regions
            self.check_header(frame, fresh, seat)
            if commit.codes == {"played"} and fresh.position.cards_played > 1:
                self.html_of_cards.add(frame.partition("</script>")[2])
        self.plain_cards.add(commit.is_plain_card)
        self.plain_continues += commit.is_plain_continue

    def check_header(self, frame, fresh, seat):
        """A frame may leave out the hand and the last trick only if they have not changed."""
        with translation.override("fr" if seat in READ_FRENCH else "en"):
            wanted = json.loads(json.dumps(header(fresh, seat)))
        shown = self.headers[seat] = self.headers.get(seat, wanted) | header_of(frame)
        for key in wanted.keys() - {"clocks"}:
            if shown[key] != wanted[key]:
                self.faults.append((fresh.turn, seat, f"{key} is stale"))


@pytest.fixture
def viewers():
    following = Viewers()
    for signal in (committed, committed_privately):
        signal.connect(following.follow)
    yield following
    for signal in (committed, committed_privately):
        signal.disconnect(following.follow)


def assert_up_to_date(viewers, token):
    assert viewers.faults == []
    assert viewers.plain_cards == {True, False}
    assert "prompt" not in viewers.needless
    table = load_table(token)
    seats = [None, *(seat.index for seat in table.people)]
    assert viewers.held == {seat: regions_of(table, seat) for seat in seats}


def test_a_game_with_friends(viewers):
    ann, bob = person(), person()
    token = room(ann, bob, rules=Rules(max_rounds=1, moon=Moon.SHOOTER_CHOOSES))
    play_until(token, lambda table: table.seats[1].attendance == "away", idle=[bob])
    chat.say(token=token, player_id=ann.pk, text="hello?")
    pausing.pause_game(token=token, player_id=ann.pk)
    pausing.resume_game(token=token, player_id=bob.pk)
    play_until(token)
    assert_up_to_date(viewers, token)


def test_friends_press_continue_one_by_one_while_the_host_waits_for_one_offline(viewers):
    ann, bob, cy = person(), person(), person()
    token = room(ann, bob, cy, card_seconds=None, pass_seconds=None)
    play_until(token, lambda table: table.phase == "score")
    attendance.set_online(token=token, player_id=cy.pk, online=False)
    play_until(token, lambda table: table.game.round_number == 2)
    assert viewers.plain_continues == 3
    assert_up_to_date(viewers, token)


def test_a_card_in_the_middle_of_a_trick_changes_no_region(viewers):
    token = room(*(person() for _ in range(4)))
    play_until(token, lambda table: table.position.cards_played == 12)
    assert viewers.html_of_cards == {""}
    assert_up_to_date(viewers, token)


def test_a_hint_and_a_premove_end_with_their_card(viewers):
    people = [person() for _ in range(4)]
    token = room(*people, rules=Rules(passing=Passing.NONE))
    table = play_until(token, lambda table: table.position.cards_played == 5)
    mover, following = table.to_act[0], (table.to_act[0] + 1) % 4
    hinted = table.view(mover).legal[:1]
    hints.give_hint(token=token, player_id=people[mover].pk, turn=table.turn, cards=hinted)
    card = table.board.legal(table.round.hands[following])[0].code
    planning.set_plan(
        token=token,
        player_id=people[following].pk,
        round_number=1,
        trick=2,
        condition="any",
        card=card,
    )
    play_until(token, lambda table: table.position.cards_played == 12)
    assert any('data-tone="plan"' in html for html in viewers.html_of_cards)
    assert_up_to_date(viewers, token)


def test_a_chip_game_against_computers(viewers):
    token = solo_game(rules=Rules(Variant.TRADITIONAL, chips=5, max_rounds=2), seed=1)
    play_until(token)
    assert_up_to_date(viewers, token)
