"""People come and go in every order. After each step the table is usable, and tells the truth."""

import os
from collections import defaultdict
from contextlib import contextmanager, suppress
from itertools import cycle
from random import Random

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from accounts import limits, names
from accounts.models import User
from games.live.render.contents import opening_regions
from games.live.sockets.lobby import render_tables
from games.models import Block, Game
from games.rules import SEAT_COUNTS, Rules, Variant
from games.services.clubs import members
from games.services.core import presence
from games.services.core.deadlines import Task, next_deadline
from games.services.core.errors import RefusedError
from games.services.core.reading import load_table, read_table
from games.services.moderation import administration
from games.services.modes import bot_seats, claims, matchmaking, rooms, waitlist
from games.services.ops import outages
from games.services.play import attendance
from tests.accounts.steps import signed_in
from tests.support.bot_accounts import bot_of
from tests.support.pages import TablePage
from tests.support.people import client_of, person
from tests.support.presence import close_pages, open_page
from tests.support.tables import do_duty, move, room
from tests.views.test_devices import link_from

PEOPLE = st.integers(0, 6)
ANY = st.integers(0, 999)
WAYS_ON = ("back", "resume", "continue", "lend", "start")
LABELS = ("Offline", "Not here", "Away", "Sitting out")
SHUFFLE = Random()
RULES = (
    Rules(max_rounds=2, partners=True),
    Rules(max_rounds=2),
    Rules(Variant.TRADITIONAL, chips=5),
)


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr("games.services.play.dealing._SECURE_SHUFFLE", SHUFFLE)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def one_of(things, number):
    return things[number % len(things)] if things else None


def with_about(seats, rules):
    return rules.with_seats(seats + (rules.partners and seats % 2))


class ComingAndGoing(RuleBasedStateMachine):
    def __init__(self, sizes):
        super().__init__()
        self.sizes = sizes

    @initialize(public=st.booleans(), clocks=st.booleans(), rules=st.sampled_from(RULES), at=ANY)
    def open_a_table(self, public, clocks, rules, at):
        Game.objects.all().delete()
        SHUFFLE.seed(at)
        self.people = [person() if n % 3 == 2 else User.objects.create_guest() for n in range(7)]
        self.bots = [bot_of(self.people[2], online=True) for _ in range(2)]
        self.club = members.create_club(founder=person(), name="Thursday")
        self.public, self.hands_seen, self.pauser, self.checked = public, defaultdict(set), {}, {}
        first = self.people[: 2 + at % 3]
        if public:
            (self.token,) = {matchmaking.find_table(player=each).token for each in first}
        else:
            untimed = {} if clocks else {"card_seconds": None, "pass_seconds": None}
            rules = with_about(self.sizes[rules, clocks, at], rules)
            first = first[: rules.seats]
            self.token = room(*first, rules=rules, start=False, **untimed)
            for which in range(at % 5 // 2):
                self.seat_a_bot(which)
            if at % 4:
                rooms.start_now(token=self.token, player_id=first[0].pk)
        self.tokens, self.connected = [self.token], set()
        for each in first:
            self.connect(each)

    @property
    def table(self):
        return read_table(self.token)

    def connect(self, player, online=True):
        (self.connected.add if online else self.connected.discard)((self.token, player.pk))
        attendance.set_online(token=self.token, player_id=player.pk, online=online)

    def pages(self, token=None):
        """Of those who are seated and connected."""
        token = token or self.token
        here = (s for s in read_table(token).people if (token, s.player_id) in self.connected)
        return [TablePage(token, seat.player) for seat in here]

    def sitting_down(self, player):
        """Their page has yet to open."""
        self.connected.discard((self.token, player.pk))

    @rule(who=PEOPLE, seat=st.none() | ANY, loads=st.booleans())
    def join(self, who, seat, loads):
        player, table = self.people[who], self.table
        if table.seat_of(player.pk):
            return
        with suppress(RefusedError):
            if not self.public and len(table.people) == len(table.seats):
                waitlist.join_waitlist(token=self.token, player=player)
            elif not self.public:
                index = seat and seat % len(table.seats)
                rooms.join_room(token=self.token, player=player, seat_index=index)
            elif table.phase == "waiting" and not table.game.reserved:
                matchmaking.find_table(player=player)
        self.connect(player) if loads and self.table.seat_of(player.pk) else self.sitting_down(
            player
        )

    @precondition(lambda self: not self.public and self.table.phase == "waiting")
    @rule(which=ANY)
    def seat_a_bot(self, which):
        bot, host_id = one_of(self.bots, which), self.table.game.host_id
        with suppress(RefusedError):
            bot_seats.seat_bot(token=self.token, player_id=host_id, bot_id=bot.pk)

    @precondition(lambda self: not self.public and self.table.phase == "waiting")
    @rule(seats=st.sampled_from(SEAT_COUNTS))
    def resize(self, seats):
        game, before = self.table.game, [seat.player for seat in self.table.people]
        rules = with_about(seats, game.rules)
        seats, chosen = rules.seats, {"game_rules": rules, "room": rooms.RoomSettings.of(game)}
        with suppress(RefusedError):
            rooms.configure_room(token=self.token, player_id=game.host_id, **chosen)
        assert len(self.table.seats) == (seats if seats >= len(before) else game.rules.seats)
        assert [seat.player for seat in self.table.people if seat.player in before] == before

    @precondition(lambda self: not self.public and self.table.phase == "waiting")
    @rule(closes=st.sets(PEOPLE))
    def everyone_comes_and_some_who_wait_close_their_tab(self, closes):
        for who, player in enumerate(self.people):
            self.join(who, None, loads=True)
            if self.table.waitlisted(player.pk):
                open_page(player, presence.game_topic(self.token))
                if who in closes:
                    close_pages(player)
        staying = tuple(e for e in self.table.waitlist if self.people.index(e) not in closes)
        for token in waitlist.rooms_with_absentees():
            waitlist.drop_absentees(token=token)
        assert self.table.waitlist == staying

    @rule(which=ANY)
    def go_offline_or_reconnect(self, which):
        if seat := one_of(self.table.people, which):
            self.connect(seat.player, (self.token, seat.player_id) not in self.connected)

    @rule(who=PEOPLE, which=ANY, let_in=st.booleans())
    def reclaim(self, who, which, let_in):
        player = self.people[who]
        seat = one_of(claims.claimable_seats(self.table, player.pk), which)
        if seat and seat.claimant_id is None:
            claims.claim_seat(token=self.token, player=player, seat_index=seat.index)
            self.sitting_down(player)
            for page in self.pages() if let_in else ():
                for message in page.offers("let_in"):
                    self.check_may_vouch(page)
                    page.send(message)

    def check_may_vouch(self, page):
        if started_at := page.table.game.started_at:
            assert page.table.game.participants.get(player=page.player).joined_at == started_at

    @rule(which=ANY)
    def take_a_seat_back(self, which):
        moved = [seat for seat in self.table.seats if seat.first_holder_id]
        if (seat := one_of(moved, which)) and self.table.game.is_open:
            player = User.objects.get(pk=seat.first_holder_id)
            claims.take_seat_back(token=self.token, player=player)
            assert self.table.seats[seat.index].player == player
            self.connect(player)

    @rule(who=PEOPLE, name=st.sampled_from(["Dee", "dee", "Flo", ""]))
    def rename(self, who, name):
        client_of(self.people[who]).post("/accounts/", {"nickname": name})

    @rule(who=PEOPLE)
    def join_the_club(self, who):
        with suppress(RefusedError):
            members.join(club=self.club, player=self.people[who])

    @rule(who=PEOPLE, browser=st.none() | PEOPLE)
    def use_another_device(self, who, browser):
        """The new browser is fresh, or is someone else's. A guest there is merged in."""
        guest, other = self.people[who], None if browser is None else self.people[browser]
        if not guest.is_guest or other == guest:
            return
        seat, device = self.table.seat_of(guest.pk), client_of(other) if other else Client()
        device.post(link_from(client_of(guest)))
        assert signed_in(device) == guest
        assert seat is None or self.table.seat_of(guest.pk).index == seat.index
        if other and other.is_guest:
            self.people[browser] = User.objects.create_guest()
            self.pauser = {t: guest.pk if pk == other.pk else pk for t, pk in self.pauser.items()}
        self.connect(guest) if self.table.seat_of(guest.pk) else self.sitting_down(guest)

    @rule(whose=ANY, action=st.sampled_from(["leave", "pause", "remove", "lend", *WAYS_ON]))
    def press_a_named_button(self, whose, action):
        if page := one_of([each for each in self.pages() if each.offers(action)], whose):
            self.press(page, one_of(page.offers(action), whose))

    @rule(whose=ANY, which=ANY)
    def press_any_button(self, whose, which):
        if page := one_of(self.pages(), whose):
            usable = [b.message for b in page.buttons if b.message["action"] not in ("hint", "say")]
            if message := one_of(usable, which):
                self.press(page, message)

    def press(self, page, message):
        outcome = page.send(message)
        if message["action"] == "pause":
            self.pauser[self.token] = page.player.pk
        if isinstance(outcome, Game) and outcome.token not in self.tokens:
            self.tokens.append(outcome.token)
            self.token = outcome.token
            self.connect(page.player)

    @precondition(lambda self: not self.table.game.is_open)
    @rule(whose=ANY)
    def ask_for_a_rematch(self, whose):
        if page := one_of(self.pages(), whose):
            self.press(page, page.offers("again")[0])

    @precondition(lambda self: len(self.tokens) > 1)
    @rule(whose=ANY)
    def follow_to_the_rematch(self, whose):
        page = one_of(self.pages(self.tokens[-2]), whose)
        if page and page.press("again").token == self.token:
            self.connect(page.player)

    @rule(times=st.sampled_from([1, 2, 12]))
    def let_time_pass(self, times):
        for _ in range(times):
            if (deadline := next_deadline(self.table)) and (
                times == 1 or deadline.task is not Task.EXPIRE
            ):
                do_duty(self.token)

    @rule(turns=st.sampled_from([1, 8, 70]))
    def play(self, turns):
        for _ in range(turns):
            self.go_on()

    @rule(act=st.sampled_from(["pause", "resume", "hand_over", "end"]), which=ANY)
    def administer(self, act, which):
        seat = one_of(self.table.players, which)
        whom = {"player_id": seat and seat.player_id} if act == "hand_over" else {}
        with suppress(RefusedError):
            getattr(administration, act)(token=self.token, **whom)

    @rule(returning=st.sets(PEOPLE))
    def restart(self, returning):
        outages.heartbeat(restarted=True)
        were, self.connected = self.connected, {c for c in self.connected if c[0] != self.token}
        for player in (self.people[who] for who in returning):
            if (self.token, player.pk) in were:
                self.connect(player)
        for token, player_id in outages.seats_without_socket(self.connected):
            attendance.set_online(token=token, player_id=player_id, online=False)

    def go_on(self):
        """Whoever is connected does what their page asks. Failing that, time passes."""
        table = self.table
        for seat in table.people:
            due = seat.index in table.to_act and seat.played_by_person and not table.foregone
            if due and (self.token, seat.player_id) in self.connected:
                return move(self.token, seat.player)
        deadline = next_deadline(table)
        if deadline is None or deadline.task not in (Task.COMPUTER_MOVE, Task.FOREGONE_MOVE):
            for page in self.pages():
                for region, message in page.buttons:
                    wanted = message["action"] in (*WAYS_ON, "turn_down")
                    if wanted and region != "people":
                        return page.send(message)
        return deadline and deadline.task is not Task.EXPIRE and do_duty(self.token)

    @invariant()
    def all_is_well(self):
        self.people = [User.objects.get(pk=each.pk) for each in self.people]  # names change
        in_club = [
            names.key(each.name) for each in User.objects.filter(memberships__club=self.club)
        ]
        assert len(set(in_club)) == len(in_club)
        for token in self.tokens[-2:]:
            table, stored = read_table(token), load_table(token)
            for part in ("mutes", "blocks", "rematch", "chat", "waitlist"):
                assert getattr(table, part) == getattr(stored, part)
            if self.checked.get(token) != table.game.version:
                self.checked[token] = table.game.version
                for page in self.pages(token):
                    self.check_one_hand(page)
                    self.check_labels(page)
                    self.check_buttons(page)
                self.check_opening_pages(table)
                self.check_lobby(table)
                self.check_places(table)
                self.check_bots(table)
                if token == self.token:
                    self.check_it_can_go_on()

    def check_opening_pages(self, table):
        for seat in table.people:
            regions = opening_regions(table, seat.index)
            assert not any(word in regions[f"plate_{seat.index}"] for word in LABELS[:2])
            if not table.game.is_open:
                plates = "".join(regions[f"plate_{each.index}"] for each in table.seats)
                assert not any(word in plates for word in LABELS)

    def check_bots(self, table):
        assert table.people or not table.game.is_open
        assert not (table.bots and table.waitlist)
        for seat in table.bots:
            assert seat.player_id != table.game.host_id
            assert not seat.offline_since

    def check_places(self, table):
        sides = table.game.rules.sides
        for side in sides if table.game.status == "finished" else ():
            seats = [table.seats[index] for index in side]
            assert len({seat.place for seat in seats if not seat.forfeited}) <= 1
            assert all(seat.place == len(sides) for seat in seats if seat.forfeited)

    def check_lobby(self, table):
        listed = (
            render_tables().partition(f'id="lobby-{table.game.token}"')[2].partition("</ul>")[0]
        )
        plates = opening_regions(table, None)
        for seat, line in zip(table.seats, listed.split("</li>")[:-1], strict=False):
            plate = plates[f"plate_{seat.index}"]
            assert [word in line for word in LABELS] == [word in plate for word in LABELS]

    def check_one_hand(self, page):
        if page.hand:
            assert page.hand == {card.code for card in page.table.round.hands[page.seat.index]}
            seen = self.hands_seen[page.token, page.player.pk]
            seen.add(page.seat.index)
            assert len(seen) == 1

    def check_labels(self, page):
        table, banner, sheet = page.table, page.text("banner"), page.text("sheet")
        here = [names.key(each.name) for each in (*table.people, *table.waitlist)]
        assert len(set(here)) == len(here)
        for seat in table.people if table.game.is_open else ():
            plate = page.text(f"plate_{seat.index}")
            marked = any(word in plate for word in LABELS)
            assert marked != (
                (page.token, seat.player_id) in self.connected and seat.played_by_person
            )
        assert ("The game is paused" in banner) <= (table.game.status == "paused")
        if table.game.cause == "player" and "paused it" in banner and "Someone" not in banner:
            pauser = table.seat_of(self.pauser[page.token])
            assert f"{'You' if pauser is page.seat else pauser.name} paused it" in banner
        if "Everyone was away" in banner:
            assert {seat.attendance for seat in table.people} == {"away"}
        assert "Game over" not in sheet or table.game.started_at
        blocked = Block.objects.filter(player=page.player, blocked__seats__game=table.game)
        assert len(page.offers("unblock")) == blocked.count()

    def check_buttons(self, page):
        limits.memory.reset()  # the limit on chat
        sheet, leaving = page.text("sheet"), page.text("leaving")
        messages = {str(each.message): each.message for each in page.buttons}
        for message in messages.values():
            action = message["action"]
            if action == "hint" or (action == "say" and message["text"] != "Hello!"):
                continue
            if action == "leave" and page.seat.attendance == "sitting_out":
                continue  # the menu does not open its dialog
            with undone():
                outcome = page.send(message)
                after = Game.objects.get(token=page.token)
                assert outcome or after.version > page.table.game.version, message
                if action == "leave":
                    assert after.is_open != ("closes" in leaving or "ends without" in leaving)
                    assert ("host" in leaving) == (after.host_id != page.table.game.host_id)
                if action == "again" and "rematch" in sheet:
                    assert outcome.pk == page.table.game.rematch_id
                    assert ("begun" in sheet) <= (outcome.status != "waiting")
                    assert ("want" in sheet) <= (outcome.status == "waiting")

    def check_it_can_go_on(self):
        table = self.table
        if not table.game.is_open or table.game.cause == "admin" or not self.pages():
            return
        with undone():
            for _ in range(20):
                self.go_on()
                if self.table.turn != table.turn:
                    return
            pytest.fail(f"The table stands still at {table.turn}")


def explore(examples, steps):
    sizes = defaultdict(cycle((6, 3, 5, 4)).__next__)  # the same again when an example is replayed
    run_state_machine_as_test(
        lambda: ComingAndGoing(sizes),
        settings=settings(
            max_examples=examples,
            stateful_step_count=steps,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],  # shrinking would take minutes
            suppress_health_check=list(HealthCheck),
        ),
    )


def test_a_few_evenings():
    explore(examples=3, steps=10)


@pytest.mark.slow
def test_many_evenings():
    explore(examples=int(os.environ.get("EVENINGS", "7")), steps=30)
