"""Filling the database with finished games, by bulk SQL."""

from datetime import UTC, datetime, timedelta
from random import Random

from django.db import connection, transaction
from django.db.models import Sum

from accounts.models import User
from games import rules
from games.models import (
    COUNTS,
    PLACE_COUNTS,
    Game,
    Participant,
    Performance,
    Rating,
    RatingChange,
    Seat,
    Tally,
)

REGULAR, FRIEND, STRANGER = 1, 2, 3  # the regular meets the friend often, and the stranger once
GAMES_FOR_A_PLAYER = 10
FIRST_GAME = datetime(2024, 1, 1, tzinfo=UTC)


def insert(model, rows):
    """Rows are dicts with the same keys. Other columns take the model's defaults."""
    given = list(rows[0])
    blank = model()
    others = [
        f for f in model._meta.concrete_fields if f.attname not in given and not f.primary_key
    ]
    defaults = [f.get_db_prep_save(getattr(blank, f.attname), connection) for f in others]
    columns = [*given, *(field.column for field in others)]
    names = ", ".join(map(connection.ops.quote_name, columns))
    sql = (
        f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(columns))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(sql, [[*row.values(), *defaults] for row in rows])


@transaction.atomic
def fill(start, stop):
    """Add the games numbered from `start`, and players to match. A tenth are the regular's."""
    rng, players = Random(start), stop // GAMES_FOR_A_PLAYER
    new = range(start // GAMES_FOR_A_PLAYER + 1, players + 1)
    insert(User, [{"id": n, "username": f"player{n}", "username_key": f"player{n}"} for n in new])
    insert(
        Rating,
        [{"player_id": n, "mu": rng.gauss(1500, 150), "provisional": n % 3 == 0} for n in new],
    )
    rows = {model: [] for model in (Game, Seat, Participant, Performance, RatingChange)}
    for number in range(start, stop):
        first = REGULAR if number % 10 == 0 else rng.randint(4, players // 2)
        people = [first]
        if number == 0:
            people.append(STRANGER)
        elif rng.random() < 0.4:
            people.append(FRIEND if rng.random() < 0.5 else rng.randint(players // 2 + 1, players))
        _add_game(rows, rng, number + 1, people)
    for model, made in rows.items():
        insert(model, made)
    Tally.objects.all().delete()
    sort = ("player_id", "variant", "named_game", "opposition")
    sums = Performance.objects.values_list(*sort).annotate(*map(Sum, COUNTS))
    insert(Tally, [dict(zip((*sort, *COUNTS), each, strict=True)) for each in sums])


def _add_game(rows, rng, key, people):
    variant = rules.Variant.TRADITIONAL if rng.random() < 0.2 else rules.Variant.BLACK_LADY
    moment = connection.ops.adapt_datetimefield_value(FIRST_GAME + timedelta(minutes=key))
    sort = {"named_game": str(variant), "kind": "online" if len(people) > 1 else "computers"}
    options = f'{{"variant": "{variant}"}}'
    ended = {"variant": str(variant), "status": "finished", "ended_at": moment}
    rows[Game].append({"id": key, "token": f"game{key}", "options": options, **ended, **sort})
    names = {"variant": str(variant), "named_game": str(variant)}
    for seat, place in enumerate(rng.sample(range(1, 5), 4)):
        player = people[seat] if seat < len(people) else None
        held = {"game_id": key, "player_id": player}
        result = {"place": place, "total": 25 * place}
        rows[Seat].append({**held, **result, "index": seat, "label": "Wren"})
        if player is None:
            continue
        times = {"joined_at": moment, "ended_at": moment, "ending": "finished"}
        rows[Participant].append(
            {"id": 4 * key + seat, "seat": seat, **held, **result, **times, **sort}
        )
        places = {name: int(place == n) for n, name in enumerate(PLACE_COUNTS, start=1)}
        opposition = "people" if len(people) > 1 else rng.choice(("easy", "medium", "hard"))
        counts = {"games": 1, "rounds": 10, "points": 25 * place, "played_through": True, **places}
        rows[Performance].append({**held, **counts, **names, "opposition": opposition})
        if len(people) > 1 and variant is rules.Variant.BLACK_LADY:
            change = {"before": 1500, "after": 1525 - 10 * place}
            rows[RatingChange].append(
                {"participant_id": 4 * key + seat, "rating_id": player, **change}
            )
