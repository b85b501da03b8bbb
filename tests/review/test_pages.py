import json
import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from games import rules
from games.bots.review.judging import position
from games.models import Game, Kind, Review
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.reading import load_table
from games.services.duplicate import daily
from games.services.play import seating
from games.views.review import pages
from games.views.review.verdicts import amount
from games.words import ideas
from tests.rules.tables import NAMES, NO_PASS, swept
from tests.support.people import person
from tests.support.tables import room

from .games import CHIPS, finished, imported, in_second_round, play, started, work

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


def address(game, rest=""):
    return f"/games/{game.token}/review/{rest}"


def cards_in(response):
    return sorted(map(rules.parse_card, re.findall(r'data-card="(..)"', response.text)))


def hands_in(response):
    """The cards that are face up in each seat's hand."""
    sides = response.text.split('class="side"')[1:]
    return {
        int(re.search(r'data-seat="(\d)"', side)[1]): set(
            rules.parse_cards(re.findall(r'<span role="img" data-card="(..)"', side))
        )
        for side in sides
    }


def frames_in(response):
    return json.loads(re.search(r'id="replay-data"[^>]*>(.*?)</script>', response.text)[1])[
        "frames"
    ]


def test_the_html_holds_the_position_that_the_link_names(client):
    game = finished()
    assert cards_in(client.get(address(game))) == list(rules.DECK)
    now = position(FinishedRounds(game).round(2).round, 10)
    held = [card for hand in now.hands for card in hand]
    linked = client.get(address(game, "?round=2&at=10&seat=3"))
    assert cards_in(linked) == sorted((*held, *now.board.trick.cards))
    assert hands_in(linked) == dict(enumerate(map(set, now.hands)))
    known = {*now.hands[3], *now.board.trick.cards, *set(now.passes[3]).intersection(held)}
    own = client.get(address(game, "?round=2&at=10&seat=3&hands=seat"))
    assert cards_in(own) == sorted(known)
    sizes = {side.seat: len(side.cards) for side in own.context["sides"]}
    assert sizes == dict(enumerate(map(len, now.hands)))


@pytest.mark.parametrize("ended", [False, True])
def test_an_unfinished_round_is_never_shown(client, ended):
    game = play(started(), until=in_second_round)
    if ended:
        seating.leave_table(token=game.token, player_id=game.host_id)
    response = client.get(address(game, "?round=2"))
    assert frames_in(response) == frames_in(client.get(address(game, "?round=1")))
    assert hands_in(response) == dict(
        enumerate(map(set, FinishedRounds(game).round(1).round.dealt))
    )
    for offer in ("Analyse<", "Chance of winning", "Play it from here"):
        assert (offer in response.text) == ended


def test_a_game_with_no_finished_round_says_so(client):
    response = client.get(address(started()))
    assert "Nothing to review yet" in response.text
    assert not cards_in(response)
    assert client.get("/games/nosuchgame/review/").status_code == 404


def test_a_mangled_link_gives_the_nearest_position(client):
    game = finished(game_rules=CHIPS)
    for query, place in {
        "round=99&at=999&seat=7": (2, 0, "Round over"),
        "round=-1&at=pass&seat=-1": (1, 0, "Trick 1"),
        f"round=%00&at={'9' * 5000}x&seat=²": (1, 0, "Round over"),
    }.items():
        context = client.get(address(game, f"?{query}")).context
        assert (context["place"].round, context["place"].seat, context["frame"].title) == place


def test_a_player_sees_it_from_their_own_seat(client):
    assert client.get(address(finished(seat=2))).context["place"].seat == 2
    host, friend = person(), person()
    game = play(Game.objects.get(token=room(host, friend, rules=rules.Rules(max_rounds=1))))
    for seat, player in enumerate((host, friend)):
        client.force_login(player)
        assert client.get(address(game)).context["place"].seat == seat


def test_todays_deal_is_closed_on_every_route(client):
    game = play(daily.attempt_daily(player=person()))
    for rest in ("", "analysis/"):
        assert client.get(address(game, rest)).status_code == 403
    for rest in ("analysis/", "practice/"):
        assert client.post(address(game, rest)).status_code == 403
    client.force_login(game.host)
    assert client.get(address(game)).status_code == 200


def test_each_round_is_shown_as_it_is_done_and_the_costliest_lead(client, monkeypatch):
    game = finished()
    client.force_login(game.host)
    asked = client.post(address(game, "analysis/"), {"round": 1, "seat": 0}, headers=HTMX)
    assert "0 of 2 rounds" in asked.text
    poll = unescape(re.search(r'hx-get="(.*?)"', asked.text)[1])
    assert client.get(poll, headers=HTMX).status_code == 204
    work(monkeypatch, jobs=1)
    half = client.get(poll, headers=HTMX).text
    assert "1 of 2 rounds" in half
    assert "Luck and skill" in half
    work(monkeypatch)
    page = client.get(address(game))
    assert "hx-get" not in page.text

    findings = review_queue.progress_of(game, 0).findings
    ranked = [(each, number) for number, found in findings.items() for each in found.decisions]
    ranked.sort(key=lambda pair: -pair[0].cost)
    lead = unescape(re.search(r'id="lead".*?</section>', page.text, re.DOTALL)[0])
    items = lead.split("<li>")[1:]
    for item, (decision, _) in zip(items, ranked[:3], strict=True):
        assert str(ideas.NAMES[decision.idea]) in strip_tags(item)
        assert f"about {amount(decision.cost, game.rules)}" in strip_tags(item)
        assert all(card.name in item for card in decision.played)


def test_a_review_that_was_stored_without_reasons_still_gives_them(client, monkeypatch):
    game = finished()
    client.post(address(game, "analysis/"))
    work(monkeypatch)
    for row in Review.objects.all():
        for decision in row.findings["decisions"]:
            del decision["reason"], decision["drawback"]
        row.save()
    notes = [note for note in client.get(address(game)).context["notes"] if note.verdict]
    assert {"best", "mistake"} <= {note.verdict for note in notes}
    assert all(note.text.endswith(".") for note in notes)


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        (pages.REQUESTS_BY_PLAYER, "You can ask for 30 analyses an hour"),
        (pages.REQUESTS_BY_NETWORK, "Your network can ask for 120 analyses an hour"),
    ],
)
def test_too_many_requests_are_refused_with_the_limit(client, limit, refusal):
    game = finished()
    for _ in range(limit.count - 1):
        limit.allow("127.0.0.1")
    assert refusal not in client.post(address(game, "analysis/"), headers=HTMX).text
    assert Review.objects.all().delete()[0]
    for headers in (HTMX, {}):
        response = client.post(address(game, "analysis/"), headers=headers, follow=True)
        assert refusal in response.text
    assert not Review.objects.exists()


def test_names_stay_text(client, monkeypatch):
    game = imported([swept(NO_PASS)], NO_PASS, ("</script><b>x", *NAMES[1:]))
    client.post(address(game, "analysis/"))
    work(monkeypatch)
    response = client.get(address(game, "?at=52"))
    assert "the queen, a moon" in response.context["frame"].caption
    assert "<b>x" not in response.text
    assert "&lt;/script&gt;&lt;b&gt;x took all 13 hearts" in response.text
    assert frames_in(response)[-1]["caption"].count("</script><b>x")


def test_a_visitor_can_practise_and_is_told_when_not(client):
    game = finished()
    refused = client.post(address(game, "practice/"), {"round": 9}, follow=True)
    assert "no finished round 9" in refused.text
    response = client.post(address(game, "practice/"), {"round": 2, "seat": 1, "at": 5})
    table = load_table(Game.objects.get(kind=Kind.PRACTICE).token)
    assert response.url == table.game.get_absolute_url()
    assert (table.turn, [seat.index for seat in table.people]) == ("2.play.0.5", [1])


def test_amounts_read_well():
    written = [amount(value, rules.Rules()) for value in (0.54, 0.98, 1.06, 1234.5)]
    assert written == ["0.5 points", "1 point", "1.1 points", "1,234 points"]
