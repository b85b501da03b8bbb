import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models.admission
import accounts.models.users


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_private_site_and_moderators"),
    ]

    operations = [
        migrations.CreateModel(
            name="DeviceLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("destination", models.CharField(editable=False, max_length=200)),
                ("expires_at", models.DateTimeField(verbose_name="expires")),
                (
                    "guest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="guest",
                    ),
                ),
            ],
            options={
                "verbose_name": "device link",
                "verbose_name_plural": "device links",
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.AddField(
            model_name="user",
            name="browser_language",
            field=models.CharField(blank=True, db_default="", default="", max_length=10),
        ),
        migrations.AddField(
            model_name="user",
            name="time_zone",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="expires_at",
            field=models.DateTimeField(
                blank=True,
                default=accounts.models.admission.in_two_weeks,
                help_text="In the site’s time zone. Leave it empty for never.",
                null=True,
                verbose_name="expires",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="email_state",
            field=models.CharField(
                choices=[
                    ("pending", "Not confirmed: gets only a confirmation link"),
                    ("trusted", "Not confirmed: gets password resets, but no notifications"),
                    ("confirmed", "Confirmed by its owner"),
                ],
                db_default="trusted",
                default="trusted",
                editable=False,
                max_length=9,
                verbose_name="state of the address",
            ),
        ),
        migrations.CreateModel(
            name="OutgoingMail",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.EmailField(max_length=254, verbose_name="E-mail address")),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("reset", "Password reset"),
                            ("confirmation", "Confirmation link"),
                        ],
                        max_length=12,
                        verbose_name="kind",
                    ),
                ),
                ("language", models.CharField(max_length=12)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="queued"),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="attempts")),
                ("attempted_at", models.DateTimeField(null=True)),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outgoing_mail",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "unsent account mail",
                "verbose_name_plural": "outbox of account mail",
                "default_permissions": ("view", "change", "delete"),
            },
        ),
        migrations.CreateModel(
            name="PushDevice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                ("name", models.CharField(blank=True, max_length=40, verbose_name="name")),
                ("site_host", models.CharField(max_length=255)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="added"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="push_devices",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "push device",
                "verbose_name_plural": "push devices",
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.CreateModel(
            name="PushKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private_value", models.CharField(max_length=64)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="push_key_one_row")
                ],
            },
        ),
        migrations.AddField(
            model_name="user",
            name="face",
            field=models.CharField(
                blank=True,
                choices=accounts.models.users.face_choices,
                db_default="",
                default="",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="hides_presence",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
    ]
