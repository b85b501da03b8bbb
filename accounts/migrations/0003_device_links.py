import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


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
    ]
