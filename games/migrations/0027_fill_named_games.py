from django.db import migrations
from django.db.models import F


def fill(apps, schema_editor):
    """Every earlier game is Black Lady or Chip pool, whose names are those of their variants."""
    for model in ("Game", "Performance", "Tally"):
        apps.get_model("games", model).objects.update(named_game=F("variant"))


class Migration(migrations.Migration):
    dependencies = [("games", "0026_six_seats_and_partners")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
