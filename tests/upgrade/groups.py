"""Checks of an upgraded site's pads, puzzle ratings, club and challenge."""

import json
import re
from datetime import UTC, datetime

import icalendar

from tests.support.client import Visitor
from tests.upgrade.steps import add_pad_round, assert_same_columns, round_number, rows, words


def pads_go_on(site):
    ann = site.visitor("Ann")
    then = json.loads((site.kept / "pads.json").read_bytes())["pads"]
    now = json.loads(ann.get("/pad/pads.json"))["pads"]
    for old, new in zip(then, now, strict=True):
        for key in ("started", "finished"):
            old[key] = old[key] and site.moved(old[key][:10]).date().isoformat() + old[key][10:]
        assert {key: new[key] for key in old} == old

    add_pad_round(Visitor(site.server), site.facts["pads"]["under way"], (1, 2, 3, 7), queen=2)
    (pad,) = (
        each for each in json.loads(ann.get("/pad/pads.json"))["pads"] if not each["finished"]
    )
    assert pad["totals"] == [43, 5, 45, 37]


def puzzle_ratings_are_kept(site):
    then = rows((site.kept / "puzzles.csv").read_text("utf-8"))
    for row in then:
        row["met"] = site.moved(row["met"]).isoformat()
    assert_same_columns(then, rows(site.visitor("Ann").get("/history/puzzles.csv")))
    for name, rating in site.facts["puzzle_ratings"].items():
        assert re.search(rf"\b{rating}\b", site.visitor(name).get("/puzzles/").replace(",", ""))


def the_club_keeps_its_seasons_and_ends_its_event(site):
    club, ann, dee = site.facts["club"], site.visitor("Ann"), site.visitor("Dee")

    def standings(season):
        return rows(ann.get(f"{club['path']}standings.csv?season={season}"))

    for season in (1, 2):
        then = (site.kept / f"standings-{season}.csv").read_text("utf-8")
        assert_same_columns(rows(then), standings(season))
    assert "Winter" in ann.get(club["path"] + "standings/")

    _finish_sealed_deals(site, dee, "event", "event, finished", club["hand"])
    result = words(ann.get(f"{club['path']}events/{club['event']}/"))
    assert {"Ann", "Dee"} <= {*re.findall("<bdi>(.*?)</bdi>", result.partition("<tbody>")[2])}

    newcomer = Visitor(site.server)
    assert "Donnerstag ♥" in newcomer.post(club["invitation"], nickname="Eve")
    assert newcomer.url.endswith(club["path"])


def the_clubs_night_is_still_the_same_event(site):
    club, ann = site.facts["club"]["path"], site.visitor("Ann")
    seen, year = [], datetime.now(UTC).year + 2
    for _ in range(2):
        seen += icalendar.Calendar.from_ical(ann.get(club + "night.ics")).events
        ann.post(club + "settings/", when=f"{year}-01-08T19:30")
    assert {each.uid for each in seen} == {f"{site.server.url}{club}#2099-01-08"}
    assert [(each.start.year, each.sequence) for each in seen] == [(2099, 0), (year, 1)]


def the_challenge_is_still_open(site):
    challenge, dee = site.facts["challenge"], site.visitor("Dee")
    _finish_sealed_deals(site, dee, "challenge", "challenge, sent", challenge["hand"])
    results = site.visitor("Ann").get(challenge["path"])
    for attempt in ("challenge, finished", "challenge, under way"):
        assert f"?with={site.facts['games'][attempt]}" in results
    assert site.visitor("Zoë").press(challenge["path"]) not in site.facts["games"].values()


def _finish_sealed_deals(site, player, kind, other, hand):
    """The other table's cards are closed to the player until then, and are the same cards."""
    player.get(site.table(other) + "record.json")
    assert player.status == 403
    token = site.facts["games"][f"{kind}, under way"]
    with player.at(token) as line:
        assert (round_number(line.state), list(line.hand)) == (2, hand)
        line.play_until()
    own, others = player.record(token), player.record(site.facts["games"][other])
    assert len(own["rounds"]) == 2
    assert [each["hands"] for each in own["rounds"]] == [each["hands"] for each in others["rounds"]]
