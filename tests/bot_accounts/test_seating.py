"""Bots at people's tables: in a room, alone against one, and in nothing that is for people."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts import bot_presence
from accounts.services.deletion import delete_account
from games.models import (
    Block,
    Game,
    Milestone,
    Notification,
    Performance,
    PrivateSeat,
    Rating,
    Review,
)
from games.rules import Rules
from games.rules.messages.message import Message
from games.services.core.deadlines import next_host
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table, replay_rounds
from games.services.friends import friendships, gathering, invitations
from games.services.moderation import administration
from games.services.modes import bot_seats, claims, matchmaking, rematch, rooms, solo, waitlist
from games.services.notifications import NotificationKind, notify
from games.services.ops import outages
from games.services.ops.verifying import faults_of
from games.services.play import seating
from games.services.results.milestones.awarding import earned_in
from games.services.turns import switching
from games.templatetags.bot_accounts import fitted_name
from tests.support.bot_accounts import api_client, bot_of
from tests.support.pages import TablePage
from tests.support.people import client_of, person
from tests.support.tables import ONE_SUIT_EACH, play_until, room
from tests.support.text import download, plain


@pytest.fixture
def bot(cy):
    return bot_of(cy, "Deep", online=True)


def seat(token, *bots):
    for each in bots:
        bot_seats.seat_bot(token=token, player_id=read_table(token).game.host_id, bot_id=each.pk)


def room_with(bots, *people, start=True, **settings):
    token = room(*people, start=False, **settings)
    seat(token, *bots)
    if start:
        rooms.start_now(token=token, player_id=people[0].pk)
    return token


def against(bot, player, rules=None):
    rules = rules or Rules()
    return bot_seats.start_against(player=player, bot_id=bot.pk, game_rules=rules, level="easy")


def holders(token):
    return [each.player for each in read_table(token).seats]


def refused(code):
    return pytest.raises(RefusedError, check=lambda error: error.message.code == code)


def test_nothing_shows_until_a_bot_is_online(ann_client, ann, cy):
    bot, table = bot_of(cy, "Deep"), f"/games/{room(ann, start=False)}/"
    assert "data-offers-bots" not in ann_client.get(table).text
    assert 'name="bot"' not in ann_client.get("/play/new/").text
    bot_presence.seen(bot.pk)
    assert "data-offers-bots" in ann_client.get(table).text
    assert bot.name in ann_client.get(f"{table}bots/").text
    assert bot.name in ann_client.get("/play/new/").text


def test_an_owners_room_offers_a_bot_that_they_start_later(ann_client, ann):
    bot, table = bot_of(ann), f"/games/{room(ann, start=False)}/"
    assert "data-offers-bots" in ann_client.get(table).text
    assert "No bot that could join" in ann_client.get(f"{table}bots/").text
    bot_presence.seen(bot.pk)
    assert bot.name in ann_client.get(f"{table}bots/").text


def test_its_pages_lead_to_a_game_while_a_bot_would_play(ann_client, ann, cy, bot):
    link, owner = f'href="/play/new/?bot={bot.pk}"', client_of(cy)
    assert link in ann_client.get("/players/Deep/").text
    assert link in owner.get("/accounts/bots/").text
    Block.objects.create(player=cy, blocked=ann)
    assert link not in ann_client.get("/players/Deep/").text
    bot_presence.forget(bot.pk)
    assert link not in owner.get("/players/Deep/").text + owner.get("/accounts/bots/").text


def test_a_host_seats_a_bot_removes_it_and_seats_it_again(ann, bob, bot):
    token, add = room(ann, bob, start=False), {"action": "seat_bot", "bot_id": bot.pk}
    with refused("host_only"):
        TablePage(token, bob).send(add)
    with refused("no_such_bot"):
        TablePage(token, ann).send({**add, "bot_id": bot.owner_id})
    for _ in range(2):
        TablePage(token, ann).send(add)
        TablePage(token, ann).send(add)
        assert holders(token) == [ann, bob, bot, None]
        TablePage(token, ann).send({"action": "remove", "person_id": bot.pk})
        assert holders(token) == [ann, bob, None, None]
    rooms.start_now(token=token, player_id=ann.pk)
    with refused("game_playing"):
        TablePage(token, ann).send(add)


def test_before_the_deal_people_take_empty_seats_and_then_the_latest_bots(ann, bob, cy, bot):
    later, dee = bot_of(online=True), person()
    token = room_with([bot, later], ann, start=False)
    rooms.join_room(token=token, player=bob)
    rooms.join_room(token=token, player=cy)
    assert holders(token) == [ann, bot, cy, bob]
    with refused("room_full"):
        seat(token, later)
    waitlist.join_waitlist(token=token, player=dee)
    assert holders(token) == [ann, dee, cy, bob]


def test_after_the_deal_a_bot_keeps_its_seat_unless_the_host_removes_it(ann, bob, cy, bot):
    token = room_with([bot], ann, bob, rules=Rules(seats=3))
    with refused("room_full"):
        rooms.join_room(token=token, player=cy)
    rooms.remove_person(token=token, player_id=ann.pk, person_id=bot.pk)
    rooms.join_room(token=token, player=cy)
    assert holders(token) == [ann, bob, cy]


@pytest.mark.parametrize(("partners", "smaller"), [(False, 3), (True, 4)])
def test_a_smaller_table_keeps_its_people_and_earliest_bots(ann, bob, partners, smaller):
    bots = [bot_of(online=True) for _ in range(4)]
    token = room_with(bots, ann, bob, start=False, rules=Rules(seats=6, partners=partners))
    rooms.resize(token=token, player_id=ann.pk, seats=smaller)
    assert set(holders(token)) == {ann, bob, *bots[: smaller - 2]}


def test_a_bot_never_hosts_vouches_or_keeps_a_room_open(ann, bob, bot):
    token = room_with([bot], ann, start=False)
    rooms.join_room(token=token, player=bob)
    table = read_table(token)
    assert next_host(table) is None  # Bob's page has not opened yet.
    assert not claims.may_vouch(table.game, table.seats[1], table.seats[2])
    seating.leave_table(token=token, player_id=ann.pk)
    assert read_table(token).game.host_id == bob.pk
    assert "the table closes" in TablePage(token, bob).text("leaving")
    seating.leave_table(token=token, player_id=bob.pk)
    assert read_table(token).game.status == "abandoned"


def test_a_game_pauses_and_ends_with_its_last_person(ann, bot):
    token = room_with([bot], ann)
    table = play_until(token, lambda table: table.game.status == "paused", idle=[ann])
    assert (table.game.cause, table.game.host_id) == ("away", ann.pk)
    seating.leave_table(token=token, player_id=ann.pk)
    assert read_table(token).game.status == "abandoned"


def test_a_bot_has_no_vote_and_is_never_offline_or_notified(ann, bob, bot):
    token = room_with([bot], ann, bob)
    outages.heartbeat(restarted=True)
    assert (token, bot.pk) not in outages.seats_without_socket(set())
    for hours in (24, switching.LIVE):
        switching.propose(token=token, player_id=ann.pk, hours=hours)
        assert f"Waiting for {bob.name}." in TablePage(token, ann).text("banner")
        switching.agree(token=token, player_id=bob.pk, hours=hours)
        assert read_table(token).game.move_hours == (hours or None)
        assert not read_table(token).own_seat(bot.pk).absence
        assert not PrivateSeat.objects.filter(player=bot).exists()
    kind, message = NotificationKind.GAME_OVER, Message("over_won")
    notify(player_ids=[bot.pk], kind=kind, key="any", message=message, url="/")
    assert not Notification.objects.filter(player=bot).exists()


def test_a_bot_is_nobodys_friend_and_stays_out_of_play_online(ann, bot):
    token = room(ann, start=False)
    with refused("cannot_befriend"):
        friendships.add_friend(player=ann, other=bot)
    with refused("cannot_invite"):
        invitations.invite(token=token, player=ann, other=bot)
    with refused("no_bots_here"):
        matchmaking.find_table(player=bot)
    assert gathering.company_in(against(bot, ann), ann.pk) == []


def test_everyone_sees_who_can_share_their_hands(ann, cy, bot):
    warning = "may know each other’s cards"
    token = room_with([bot], ann, start=False)
    assert warning not in TablePage(token, ann).text("room")
    second = bot_of(cy, online=True)
    seat(token, second)
    assert f"{bot.name} and {second.name} {warning}" in TablePage(token, ann).text("room")
    rooms.join_room(token=token, player=cy)
    rooms.start_now(token=token, player_id=ann.pk)
    assert f"{second.name} and {cy.name} {warning}" in TablePage(token, ann).text("people")


@pytest.mark.parametrize("whom", ["bot", "owner", "by the owner"])
def test_a_block_keeps_a_bot_from_that_persons_tables(ann, bob, cy, bot, whom):
    player, blocked = {"bot": (bob, bot), "owner": (bob, cy), "by the owner": (cy, bob)}[whom]
    Block.objects.create(player=player, blocked=blocked)
    assert (bot_seats.on_offer(ann.pk), bot_seats.on_offer(bob.pk)) == ([bot], [])
    with refused("bot_unavailable"):
        against(bot, bob)
    with refused("bot_unavailable"):
        room_with([bot], ann, bob)


def test_one_person_and_everyone_have_a_limited_share_of_a_bot(monkeypatch, ann, bob, cy, bot):
    monkeypatch.setattr(bot_seats, "MOST_TABLES", bot_seats.MOST_FOR_A_PERSON + 1)
    for _ in range(bot_seats.MOST_FOR_A_PERSON):
        against(bot, ann)
    with refused("too_many_with_bot"):
        room_with([bot], ann)
    room_with([bot], bob)
    with refused("bot_busy"):
        against(bot, bob)
    assert against(bot, cy).is_open
    Game.objects.filter(host=ann).update(updated_at=timezone.now() - bot_seats.IN_USE_FOR)
    assert against(bot, bob).is_open


def test_a_rematch_keeps_the_bots_that_are_online_and_names_the_others(ann_client, ann, bob, bot):
    gone = bot_of(online=True)
    token = room_with([gone, bot], ann, bob)
    administration.end(token=token)
    bot_presence.forget(gone.pk)
    following = rematch.play_again(token=token, player_id=ann.pk)
    assert f"{ann.name} wants a rematch" in TablePage(token, bob).text("sheet")
    rematch.play_again(token=token, player_id=bob.pk)
    assert holders(following.token) == [ann, bob, None, bot]
    page = plain(ann_client.get(following.get_absolute_url()).text)
    assert f"{gone.name} is not online now." in page
    assert page.count("from the last game") == 1


def test_the_form_deals_an_unrated_game_against_a_bot_or_says_why_not(ann_client, ann, bot):
    sent = {"game": "partners", "level": "hard", "bot": bot.pk, "rated": "on", "coach": "on"}
    assert f'value="{bot.pk}" selected' in ann_client.get(f"/play/new/?bot={bot.pk}").text
    ann_client.post("/play/new/", sent)
    game = Game.objects.get()
    assert holders(game.token) == [ann, bot, None, None]
    assert (game.rated, game.coach_on, game.level) == (False, False, "hard")
    with refused("no_aids"):
        solo.take_back(token=game.token, player_id=ann.pk, turn=read_table(game.token).turn)
    bot_presence.forget(bot.pk)
    assert f"{bot.name} is not online now." in ann_client.post("/play/new/", sent).text
    for wrong in (ann.pk, "9" * 30, "x"):
        assert "no longer exists" in ann_client.post("/play/new/", {**sent, "bot": wrong}).text
    assert Game.objects.count() == 1


def test_a_win_against_a_bot_is_not_one_against_people_or_a_level(monkeypatch, settings, ann, bot):
    settings.HEARTS_AUTO_REVIEW = True
    monkeypatch.setattr(Rules, "deal", lambda *_: ONE_SUIT_EACH)
    token = against(bot, ann, Rules.from_dict({"max_rounds": 1, "passing": "none"})).token
    game = play_until(token).game
    assert list(Performance.objects.values_list("player", "opposition", "wins")) == [
        (ann.pk, "bots", 1)
    ]
    earned = set(Milestone.objects.values_list("key", flat=True))
    assert "first_win" in earned
    assert not earned & {"beat_easy", "win_against_people"}
    assert not earned_in(game, replay_rounds(game))[bot.pk].rounds
    assert set(Review.objects.values_list("seat", flat=True)) == {0}
    assert faults_of(game) == []
    assert not Rating.objects.exists()

    bot_presence.forget(bot.pk)
    with refused("bot_offline"):
        rematch.play_again(token=token, player_id=ann.pk)
    bot_presence.seen(bot.pk)
    assert holders(rematch.play_again(token=token, player_id=ann.pk).token)[:2] == [ann, bot]


def test_an_owner_sees_their_bots_hand_on_no_page(ann, cy, bot):
    for token in (room_with([bot], ann), room_with([bot], ann, cy), against(bot, cy).token):
        table, client = read_table(token), client_of(cy)
        own = table.seat_of(cy.pk)
        assert TablePage(token, cy).hand == {
            card.code for card in (table.round.hands[own.index] if own else ())
        }
        index = table.own_seat(bot.pk).index
        for page in ("", "summary/", "record.json", f"review/?seat={index}", "review/sheet/"):
            text = client.get(f"/games/{token}/{page}").text
            assert not [card for card in table.round.hands[index] if f'"{card.code}"' in text]


def test_alone_against_a_silent_bot_a_computer_takes_over(ann, bot):
    token = against(bot, ann).token
    table = play_until(token, lambda table: table.moves_made >= 16, idle=[bot])
    assert (table.game.status, table.own_seat(bot.pk).attendance) == ("playing", "away")
    assert [each.kind for each in bot.incidents.all()] == ["stand_in", "timeout", "timeout"]


@pytest.mark.parametrize("alone", [False, True])
def test_a_game_goes_on_when_its_bots_owner_is_deleted(ann, cy, bot, alone):
    token = against(bot, ann).token if alone else room_with([bot], ann)
    delete_account(user=cy)
    assert holders(token) == [ann, None, None, None]
    assert play_until(token, lambda table: table.moves_made >= 8).game.status == "playing"


def test_every_page_marks_a_bot_and_names_its_owner(staff, ann, bob, bot):
    ann_client = client_of(ann)

    def check(*paths, client=ann_client):
        for path in paths:
            response = client.get(path)
            text = download(client, path) if response.streaming else response.text
            marked = re.compile(f"{re.escape(fitted_name(bot.name))}|{re.escape(bot.name)}")
            rest, count = marked.subn("", text)
            assert count, path
            assert not re.findall(".{0,40}(?<!/players/)(?<!opponent=)Deep.{0,40}", rest), path

    token = room_with([bot], ann, start=False, rules=Rules.from_dict({"max_rounds": 1}))
    game = read_table(token).game
    table = game.get_absolute_url()
    check(table)
    check(f"/join/{game.code}/", client=client_of(bob))
    rooms.start_now(token=token, player_id=ann.pk)
    check(table, "/", f"{table}report/")
    play_until(token)
    check(*(table + page for page in ("", "summary/", "review/", "record.json")))
    check("/history/", "/history/games.csv", "/history/games.jsonl", "/players/Deep/")
    check(f"/api/v1/games/{token}", client=api_client(ann))
    check(reverse("admin:games_game_change", args=[game.pk]), client=staff)


def test_the_new_game_page_begins_with_a_bot_that_was_asked_for(ann_client):
    bot = bot_of(online=True)
    plain, asked = (ann_client.get(f"/play/new/{query}").text for query in ("", f"?bot={bot.pk}"))
    assert plain.index('name="game"') < plain.index('name="bot"')
    assert asked.rindex('name="bot"') < asked.index('name="game"')
    assert "Play now remembers" in plain
    assert "Play now remembers" not in asked
