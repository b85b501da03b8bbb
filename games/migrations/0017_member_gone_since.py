from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0016_fill_seat_first_holder")]

    operations = [
        migrations.RenameField(model_name="membership", old_name="seen_at", new_name="gone_since"),
    ]
