import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.club_nights


def keep_next_nights(apps, schema_editor):
    """Make each club's next night a single night, with the UID that its calendar file had."""
    for club in apps.get_model("games", "Club").objects.exclude(next_night=None):
        start = club.next_night  # in UTC
        apps.get_model("games", "Schedule").objects.create(
            club=club, first_day=start.date(), time=start.time(), due_at=django.utils.timezone.now()
        )
        apps.get_model("games", "Night").objects.create(
            club=club, uid=f"#{start.date()}", day=start.date(), planned_at=start, starts_at=start
        )


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_daily_deal_zone"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="anyone_starts",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="club",
            name="move_hours",
            field=models.PositiveSmallIntegerField(
                choices=[(12, "12 hours"), (24, "1 day"), (72, "3 days"), (168, "7 days")],
                editable=False,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="calendar_key",
            field=models.CharField(
                blank=True, editable=False, max_length=32, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="signed_up_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=games.models.club_nights.new_uid, editable=False, max_length=36
                    ),
                ),
                ("sequence", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "changed_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("day", models.DateField(editable=False)),
                ("planned_at", models.DateTimeField(verbose_name="planned for")),
                ("starts_at", models.DateTimeField(verbose_name="starts")),
                ("is_cancelled", models.BooleanField(default=False, verbose_name="cancelled")),
                ("is_dropped", models.BooleanField(default=False, editable=False)),
                ("reminded", models.PositiveSmallIntegerField(default=0, editable=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nights",
                        to="games.club",
                    ),
                ),
            ],
            options={
                "verbose_name": "night",
                "verbose_name_plural": "nights",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Schedule",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField(verbose_name="first night")),
                ("time", models.TimeField(verbose_name="time")),
                (
                    "zone_name",
                    models.CharField(blank=True, max_length=64, verbose_name="time zone"),
                ),
                (
                    "repeat",
                    models.CharField(
                        choices=[
                            ("never", "Just once"),
                            ("weekly", "Every week"),
                            ("fortnightly", "Every second week"),
                            ("monthly", "Monthly, e.g. the first Friday"),
                            ("months_end", "Monthly, e.g. the last Friday"),
                        ],
                        default="never",
                        max_length=12,
                        verbose_name="repeats",
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(blank=True, db_index=True, editable=False, null=True),
                ),
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="schedule",
                        to="games.club",
                    ),
                ),
            ],
            options={
                "verbose_name": "schedule",
                "verbose_name_plural": "schedules",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="NightAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "reply",
                    models.CharField(
                        choices=[("yes", "Yes"), ("maybe", "Maybe"), ("no", "No")], max_length=5
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="games.membership",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="games.night",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("night", "member"), name="answer_once")
                ],
            },
        ),
        migrations.RunPython(keep_next_nights, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name="club",
            name="next_night",
        ),
    ]
