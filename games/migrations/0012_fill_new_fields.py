"""The data steps. PostgreSQL cannot alter a table in the transaction that changed its rows."""

from django.db import migrations
from django.db.models import F
from django.utils import timezone

PLACE_COUNTS = ("wins", "seconds", "thirds", "fourths", "fifths")


def place_leavers_seats_last(apps, schema_editor):
    """Give finished club games the places that their season has."""
    games, performances, tallies = (
        apps.get_model("games", name).objects for name in ("Game", "Performance", "Tally")
    )
    walked_out = ("left", "away")
    with_leavers = games.filter(
        kind__in=("club", "event"), status="finished", participants__ending__in=walked_out
    )
    for game in with_leavers.distinct():
        left = game.participants.filter(ending__in=walked_out).values("seat")
        game.seats.filter(index__in=left, player=None).update(forfeited=True)
        seats = list(game.seats.all())
        others = [seat.place for seat in seats if not seat.forfeited]
        for seat in seats:
            old = seat.place
            seat.place = len(seats) if seat.forfeited else 1 + sum(each < old for each in others)
            seat.save(update_fields=["place"])
            if seat.player_id is None or seat.place == old:
                continue
            game.participants.filter(player=seat.player_id).update(place=seat.place)
            was, now = PLACE_COUNTS[old - 1], PLACE_COUNTS[seat.place - 1]
            own = performances.filter(game=game, player=seat.player_id)
            for sort in own.values("player", "variant", "opposition", "seats"):
                tallies.filter(**sort).update(**{was: F(was) - 1, now: F(now) + 1})
            own.update(**{was: 0, now: 1})
        games.filter(pk=game.pk).update(version=F("version") + 1)


def wake_paused_events(apps, schema_editor):
    paused = apps.get_model("games", "Game").objects.filter(kind="event", status="paused")
    paused.filter(due_at__isnull=False).update(due_at=timezone.now())


def fill_first_holders(apps, schema_editor):
    """For games in play: when each person sat down, and whose seat a claim has moved."""
    seats = apps.get_model("games", "Seat").objects
    people = apps.get_model("games", "Participant").objects.filter(game__ended_at=None)
    for person in people.order_by("-pk"):
        seat = seats.filter(game=person.game_id, index=person.seat)
        if person.ended_at is None:
            seat.update(seated_at=person.joined_at, first_holder=None)
        elif person.ending == "moved":
            seat.update(first_holder=person.player_id)


def rename_permissions(apps, schema_editor):
    """RenameModel leaves codenames as they were, so whoever held one would lose it."""
    permissions = apps.get_model("auth", "Permission").objects.using(schema_editor.connection.alias)
    for action in ("add", "change", "delete", "view"):
        permissions.filter(content_type__app_label="games", codename=f"{action}_beacon").update(
            codename=f"{action}_namedlock", name=f"Can {action} named lock"
        )


def keep_next_nights(apps, schema_editor):
    """Make each club's next night a single night, with the UID that its calendar file had."""
    for club in apps.get_model("games", "Club").objects.exclude(next_night=None):
        start = club.next_night  # in UTC
        apps.get_model("games", "Schedule").objects.create(
            club=club, first_day=start.date(), time=start.time(), due_at=timezone.now()
        )
        apps.get_model("games", "Night").objects.create(
            club=club, uid=f"#{start.date()}", day=start.date(), planned_at=start, starts_at=start
        )


def fill_named_games(apps, schema_editor):
    """Every earlier game is Black Lady or Chip pool, whose names are those of their variants."""
    for model in ("Game", "Performance", "Tally"):
        apps.get_model("games", model).objects.update(named_game=F("variant"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_turns_friends_and_partners"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.RunPython(place_leavers_seats_last, migrations.RunPython.noop),
        migrations.RunPython(wake_paused_events, migrations.RunPython.noop),
        migrations.RunPython(fill_first_holders, migrations.RunPython.noop),
        migrations.RunPython(rename_permissions, migrations.RunPython.noop),
        migrations.RunPython(keep_next_nights, migrations.RunPython.noop),
        migrations.RunPython(fill_named_games, migrations.RunPython.noop),
    ]
