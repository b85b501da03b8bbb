from django.db import migrations


def fill(apps, schema_editor):
    """For games in play: when each person sat down, and whose seat a claim has moved."""
    seats = apps.get_model("games", "Seat").objects
    people = apps.get_model("games", "Participant").objects.filter(game__ended_at=None)
    for person in people.order_by("-pk"):
        seat = seats.filter(game=person.game_id, index=person.seat)
        if person.ended_at is None:
            seat.update(seated_at=person.joined_at, first_holder=None)
        elif person.ending == "moved":
            seat.update(first_holder=person.player_id)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_seat_first_holder")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
