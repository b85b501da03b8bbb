"""Give finished club games the places that their season has, and wake deserted event tables."""

from django.db import migrations
from django.db.models import F
from django.utils import timezone

PLACE_COUNTS = ("wins", "seconds", "thirds", "fourths", "fifths")


def place_leavers_seats_last(apps, schema_editor):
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


class Migration(migrations.Migration):
    dependencies = [("games", "0012_forfeits_and_removals")]

    operations = [
        migrations.RunPython(place_leavers_seats_last, migrations.RunPython.noop),
        migrations.RunPython(wake_paused_events, migrations.RunPython.noop),
    ]
