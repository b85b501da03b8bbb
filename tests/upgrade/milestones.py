"""The milestones of the games that a release stored."""

import time

from tests.upgrade.steps import rows

# Read from each release's scores.jsonl: the first round with no points, while still in the game.
FIRST_CLEAN_ROUNDS = {
    "346c4b0": {"Ann": ("daily", "3"), "Bob": None},
    "5cac21f": {"Ann": None, "Bob": ("club, first season", "1")},
}


def past_games_earn_milestones(site):
    earned = milestones_of(site, "Ann")
    played = rows((site.kept / "games.csv").read_text("utf-8"))
    finished = sorted((row["ended"], row["game"]) for row in played if row["ending"] == "finished")
    assert earned["first_game"][0] == finished[0][1]
    assert ("first_win" in earned) == any(row["place"] == "1" for row in played)
    assert 'data-milestone="first_game"' in site.visitor("Bob").get("/players/Ann/")
    assert not site.visitor("Ann").post(f"/games/{finished[0][1]}/milestones/").strip()
    for name, clean in FIRST_CLEAN_ROUNDS.get(site.kept.name, {}).items():
        wanted = clean and (site.facts["games"][clean[0]], clean[1])
        assert milestones_of(site, name).get("clean_round") == wanted


def milestones_of(site, name):
    """Each one's game and round. The server answers while it is still working them out."""
    visitor, deadline = site.visitor(name), time.monotonic() + 60
    while "still being checked" in visitor.get("/history/statistics/"):
        assert time.monotonic() < deadline, "The past games were not worked out"
        time.sleep(0.5)
    earned = rows(visitor.get("/history/milestones.csv"))
    return {row["milestone"]: (row["game"], row["round"]) for row in earned}
