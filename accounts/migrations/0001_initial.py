import django.utils.timezone
from django.db import migrations, models

import accounts.models
import accounts.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Admission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "sign_up_open",
                    models.BooleanField(
                        default=True,
                        help_text="While it is closed, administrators add the members, under Players.",
                        verbose_name="sign-up is open",
                    ),
                ),
                (
                    "guests_welcome",
                    models.BooleanField(
                        default=True,
                        help_text="Guests who are in a game when this is turned off can finish it.",
                        verbose_name="guests may play",
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        help_text="Shown to those who are turned away: whom to ask for an account, say.",
                        max_length=300,
                        verbose_name="note for visitors",
                    ),
                ),
            ],
            options={
                "verbose_name": "sign-up and guest play",
                "verbose_name_plural": "sign-up and guest play",
                "default_permissions": ("view", "change"),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="admission_one_row")
                ],
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "That name is taken."},
                        max_length=24,
                        unique=True,
                        validators=[accounts.names.validate_name],
                        verbose_name="name",
                    ),
                ),
                ("username_key", models.CharField(editable=False, max_length=96, unique=True)),
                ("is_guest", models.BooleanField(default=False, verbose_name="guest")),
                (
                    "nickname",
                    models.CharField(
                        blank=True,
                        help_text="The name that a guest has picked.",
                        max_length=24,
                        validators=[accounts.names.validate_name],
                    ),
                ),
                ("nickname_key", models.CharField(blank=True, editable=False, max_length=96)),
                ("is_muted", models.BooleanField(default=False, verbose_name="muted")),
                (
                    "suspended_for",
                    models.CharField(blank=True, help_text="The player is told.", max_length=200),
                ),
                ("preferences", models.JSONField(blank=True, default=dict)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "player",
                "permissions": [
                    ("mute_user", "Can mute a player"),
                    ("suspend_user", "Can suspend a player"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("is_guest", False),
                            models.Q(("is_staff", False), ("is_superuser", False)),
                            _connector="OR",
                        ),
                        name="guest_has_no_powers",
                        violation_error_message="A guest cannot be an administrator.",
                    )
                ],
            },
            managers=[
                ("objects", accounts.models.UserManager()),
            ],
        ),
    ]
