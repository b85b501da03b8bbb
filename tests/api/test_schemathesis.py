"""Schemathesis finds no server error, and no reply outside the description.

For a long run: API_EXAMPLES=500 API_SEED=2 pytest tests/api/test_schemathesis.py
"""

import os
from collections import defaultdict
from contextlib import contextmanager
from datetime import datetime

from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from accounts import limits
from games.models import today
from games.rules import NAMED_GAMES
from games.services.archive import review_queue
from games.services.clubs import schedule
from games.services.duplicate import daily
from tests.clubs.steps import Group
from tests.history.games import play
from tests.review import games as reviewed
from tests.support.api import Api
from tests.support.bot_accounts import bot_of, token_of

EXAMPLES = int(os.environ.get("API_EXAMPLES", "5"))  # For each route, token and mode.
SEED = int(os.environ.get("API_SEED", "1"))
RULE_KEYS = sorted({key for rules in NAMED_GAMES.values() for key in rules.to_dict()} | {"seats"})
NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
SCALARS = st.none() | st.booleans() | NUMBERS | st.text()
VALUES = st.integers(-1, 7) | SCALARS | st.lists(SCALARS) | st.dictionaries(st.text(), SCALARS)


@contextmanager
def connection_kept():
    """Django would close the test's database connection around each request."""
    ends = (signals.request_started, signals.request_finished)
    for signal in ends:
        signal.disconnect(close_old_connections)
    try:
        yield
    finally:
        for signal in ends:
            signal.connect(close_old_connections)


class Scene:
    """A person with a club, a reviewed game and the daily deal, and a bot that owes a pass."""

    def __init__(self, monkeypatch):
        group = Group(2)
        (at_club,) = group.play_a_game()
        first = datetime.fromisoformat(f"{timezone.now().year + 2}-01-15T19:30")
        schedule.plan(club=group.club, by=group.ann.pk, first=first, zone="UTC", repeat="never")
        solo = reviewed.finished(group.ann)
        review_queue.request_review(game=solo, seat=0)
        reviewed.work(monkeypatch, jobs=1)
        sealed = play(daily.attempt_daily(player=group.ann))
        self.secrets = [token_of(group.ann), bot_of(group.ann).secret]
        bot = Api(self.secrets[1])
        own = bot.post("games", {"level": "easy"}).json()["id"]
        (turn,) = bot.get("turns").json()["turns"]
        games = [own, solo.token, at_club.token, sealed.token]
        self.real = {  # Generated values would nearly all get a 404 or a 409.
            "game": st.sampled_from(games),
            "club": st.just(group.club.slug),
            "cursor": st.sampled_from(["", "1", *games]),
            "day": st.just(str(today().date)),
            "seat": st.integers(0, 4),
            "season": st.just(1),
            "level": st.just("easy"),
            "rules": st.dictionaries(st.sampled_from(RULE_KEYS), VALUES, max_size=2),
            "turn": st.just(turn["turn"]),
            "cards": st.just(turn["request"]["hand"][:8]),
        }

    def make_real(self, case, draw):
        for part in (case.path_parameters, case.query, case.body):
            for name in sorted(self.real.keys() & part.keys()) if isinstance(part, dict) else ():
                if draw(st.integers(0, 3)) < 3:
                    part[name] = draw(self.real[name])


def test_every_reply_is_as_described(db, client, monkeypatch):
    import schemathesis  # noqa: PLC0415 (it takes a second, which other tests need not wait for)
    from schemathesis.specs.openapi import checks  # noqa: PLC0415

    scene, description = Scene(monkeypatch), client.get("/api/v1/openapi.json").json()
    for each in description["components"]["schemas"].values():
        if each.get("required"):  # A field that is not described fails too.
            each["additionalProperties"] = False
    schema = schemathesis.openapi.from_dict(description)
    schema.app = WSGIHandler()
    schema.validate()
    wanted = [
        schemathesis.checks.not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_headers_conformance,
        checks.response_schema_conformance,
    ]
    seen = defaultdict(set)

    def fuzz(operation, mode):
        @seed(SEED)
        @settings(
            max_examples=EXAMPLES,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(case=operation.as_strategy(mode), data=st.data())
        def run(case, data):
            scene.make_real(case, data.draw)
            for secret in scene.secrets:
                headers = {"Authorization": f"Bearer {secret}", "Accept-Encoding": "identity"}
                limits.memory.reset()
                with connection_kept(), transaction.atomic():
                    response = case.call(headers=headers)
                    transaction.set_rollback(True)
                case.validate_response(response, checks=wanted)
                seen[operation.label].add(response.status_code)

        run()

    operations = [each.ok() for each in schema.get_all_operations()]
    for operation in operations:
        fuzz(operation, schemathesis.GenerationMode.POSITIVE)
        if operation.query or operation.body:
            fuzz(operation, schemathesis.GenerationMode.NEGATIVE)
    assert [each.label for each in operations if min(seen[each.label]) > 201] == []
