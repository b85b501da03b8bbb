"""Finding a table and looking at it."""

import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.admin import base
from accounts.models import User
from games.admin.tables import search
from games.models import DailyAttempt, DailyDeal, Game, Kind, today
from games.rules import Rules, Variant
from games.services.play import chat, seating
from tests.admin.steps import GAMES, PLAYERS, REPORTS, act, game, listed, moderator, page_of
from tests.support.people import person
from tests.support.tables import play_until, room, solo_game

CHIPS = Rules(Variant.TRADITIONAL)


def found(client, **query):
    return [each.token for each in listed(client, GAMES, **query)]


def second_round(table):
    return table.game.round_number == 2


@pytest.mark.parametrize("many", [search.MANY_PLAYERS, 1])
def test_a_table_is_found_by_whatever_an_administrator_was_told(staff, ann, monkeypatch, many):
    monkeypatch.setattr(search, "MANY_PLAYERS", many)
    named, unnamed = User.objects.create_guest(), User.objects.create_guest()
    named.nickname = "Großmutter"
    named.save(update_fields=["nickname"])
    gone = person("Дмитрий Ильич")
    token, other = room(ann, named, unnamed, gone), solo_game()
    seating.leave_table(token=token, player_id=gone.pk)
    code = game(token).code
    for typed in (
        *("ANN", "GROSSMUTTER", "ильич", " дмитрий  ИЛЬИЧ ", unnamed.name.lower()),
        *(code, f" {code[:3].lower()}-{code[3:]} ", f"https://example.org/join/{code}/"),
        *(token, str(game(token)), f"https://example.org/games/{token}/review/"),
    ):
        assert found(staff, q=typed) == [token], typed
    for typed in ("nobody", "%", "_", "#", "'\"", "\u200d", "x" * 5000):
        assert found(staff, q=typed) == [], typed
    assert found(staff, q=" ") == [other, token]
    assert found(staff, player=gone.pk) == [token]


@pytest.mark.parametrize("query", ["q=a%00b", "state=%00", "player=x", f"player={10**30}", "p=99"])
def test_a_mangled_address_is_no_error(staff, query):
    assert staff.get(f"{GAMES}?{query}", follow=True).status_code == 200


def test_filters(staff, ann):
    waiting, chips, stuck = room(ann, start=False), solo_game(ann, CHIPS), solo_game(ann)
    Game.objects.filter(token=stuck).update(stuck=True)
    assert found(staff, state="waiting") == found(staff, kind__exact="friends") == [waiting]
    assert found(staff, variant__exact="traditional") == [chips]
    assert found(staff, state="stuck") == [stuck]
    assert found(staff, state="playing", q="ann") == [stuck, chips]


def test_a_tables_page(staff, ann, bob):
    token = room(ann, bob, rules=CHIPS)
    chat.say(token=token, player_id=bob.pk, text="<b>hello</b>")
    table = play_until(token, second_round)
    page = staff.get(page_of(token))
    for shown in ("Ann</a> (host)", "&lt;b&gt;hello", "Take no hearts", f'href="/games/{token}/"'):
        assert shown in page.text
    hearts = list(table.results[0].hearts)
    assert [each["figures"] for each in page.context["rounds"]] == [hearts, None]
    assert page.context["ledger"][0]["chips"] == [-CHIPS.ante] * 4
    assert page.context["ledger"][-1]["pool"] == game(token).pool.chips


def test_no_page_of_the_panel_even_reads_a_card(staff, ann):
    token = solo_game(ann, seed=1)
    play_until(token, lambda table: table.phase == "play")
    pk = game(token).pk
    pages = ["/admin/", GAMES, f"{GAMES}?q=ann", page_of(token), f"{GAMES}{pk}/history/", REPORTS]
    pages += [PLAYERS, *(f"{PLAYERS}{ann.pk}/{part}/" for part in ("change", "delete", "history"))]
    with CaptureQueriesContext(connection) as queries:
        assert {staff.get(page).status_code for page in pages} == {200}
    secret = re.compile(r'"(hands|hint|deals)"|games_move')
    assert not [query["sql"] for query in queries if secret.search(query["sql"])]
    registered = {model.__name__ for model in admin.site._registry}
    assert registered.isdisjoint({"Round", "Move", "Seat", "PresetDeal", "DailyDeal"})


@pytest.mark.parametrize("lookup", ["rounds__hands", "preset_deals__hands", "seats__hint"])
def test_cards_cannot_be_guessed_through_a_filter(staff, lookup):
    assert staff.get(GAMES, {f"{lookup}__contains": "QS"}).status_code == 400


def test_a_daily_game_is_sealed_until_its_day_is_over(staff, ann):
    token = solo_game(ann)
    play_until(token, second_round)
    Game.objects.update(kind=Kind.DAILY)
    current, past = (
        DailyDeal.objects.create(day=today().date - timedelta(days), deals=[]) for days in (0, 1)
    )
    DailyAttempt.objects.create(deal=current, player=ann, game=game(token))
    page = staff.get(page_of(token))
    assert not page.context["rounds"]
    assert "Watch" not in page.text
    DailyAttempt.objects.update(deal=past)
    assert len(staff.get(page_of(token)).context["rounds"]) == 2


def test_no_form_adds_edits_or_deletes_a_game(staff, ann):
    token = solo_game(ann)
    before = list(Game.objects.values())
    for page in (f"{GAMES}add/", page_of(token), f"{GAMES}{game(token).pk}/delete/"):
        assert staff.post(page, {"post": "yes", "status": "finished"}).status_code == 403
    act(staff, GAMES, "delete_selected", game(token))
    assert list(Game.objects.values()) == before


def test_staff_need_the_permission_to_look(ann):
    token, client = solo_game(ann), moderator()
    for page in (GAMES, page_of(token), f"{GAMES}overview/", f"{GAMES}notice/", REPORTS):
        assert client.get(page).status_code == 403
    assert "in play" not in client.get("/admin/").text


def test_lists_take_as_many_queries_however_long_and_count_only_so_far(staff, monkeypatch):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("/admin/", GAMES, f"{GAMES}?q=player", PLAYERS):
                staff.get(page)
        return len(made)

    room(person(), person())
    queries()
    few = queries()
    for _ in range(7):
        room(person(), person())
    assert queries() == few
    monkeypatch.setattr(base, "MOST_COUNTED", 5)
    assert "The latest 5 games" in staff.get(GAMES).text
