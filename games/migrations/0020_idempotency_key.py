from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0019_drop_unused_seat_fields")]

    operations = [
        migrations.AlterModelTable("press", "games_press"),
        migrations.RenameModel("Press", "IdempotencyKey"),
        migrations.AlterField(
            "idempotencykey", "guest_proof", models.CharField(blank=True, max_length=64)
        ),
        migrations.AlterField("idempotencykey", "location", models.TextField(blank=True)),
    ]
