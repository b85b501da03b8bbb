import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Beacon",
            fields=[
                ("name", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("lit_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("deals", models.JSONField(editable=False, help_text="The hands of each round.")),
                ("expert_scores", models.JSONField(blank=True, help_text="By round.", null=True)),
                (
                    "expert_due_at",
                    models.DateTimeField(
                        blank=True,
                        default=django.utils.timezone.now,
                        help_text="When Expert is next set to play it.",
                        null=True,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("name", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "people",
                    models.JSONField(
                        default=list, help_text="Ids, as one person may be on two processes."
                    ),
                ),
                ("sockets", models.PositiveIntegerField(default=0)),
                ("moves", models.PositiveIntegerField(default=0, help_text="In the last minute.")),
                (
                    "lateness",
                    models.FloatField(
                        default=0, help_text="The worst of the last minute, in seconds."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "processes",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.game.new_token,
                        editable=False,
                        max_length=16,
                        unique=True,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("computers", "Against computers"),
                            ("online", "Online"),
                            ("friends", "With friends"),
                            ("daily", "Daily deal"),
                            ("guided", "Guided hand"),
                            ("practice", "Practice"),
                            ("imported", "Imported"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[("black_lady", "Black Lady"), ("traditional", "Chip pool")],
                        max_length=12,
                    ),
                ),
                ("options", models.JSONField(verbose_name="rules")),
                (
                    "code",
                    models.CharField(
                        blank=True, max_length=8, null=True, unique=True, verbose_name="room code"
                    ),
                ),
                ("queue", models.CharField(blank=True, max_length=20)),
                (
                    "reserved",
                    models.BooleanField(
                        default=False, help_text="A rematch: no strangers are seated."
                    ),
                ),
                (
                    "barred",
                    models.JSONField(
                        blank=True, default=list, help_text="Players the host removed."
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        default="medium", max_length=10, verbose_name="computers' level"
                    ),
                ),
                (
                    "pace",
                    models.CharField(
                        choices=[("relaxed", "Relaxed"), ("normal", "Normal"), ("quick", "Quick")],
                        default="normal",
                        max_length=10,
                    ),
                ),
                (
                    "card_seconds",
                    models.FloatField(blank=True, help_text="Empty: no clocks.", null=True),
                ),
                ("pass_seconds", models.FloatField(blank=True, null=True)),
                ("hints_allowed", models.BooleanField(default=True)),
                ("rated", models.BooleanField(default=False, help_text="Decided at the deal.")),
                ("used_counter", models.BooleanField(default=False)),
                ("used_take_back", models.BooleanField(default=False)),
                (
                    "practised_day",
                    models.DateField(
                        blank=True,
                        help_text="The daily deal whose cards a practice game holds.",
                        null=True,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("playing", "In play"),
                            ("paused", "Paused"),
                            ("finished", "Finished"),
                            ("abandoned", "Ended without a result"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "cause",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("player", "By a player"),
                            ("away", "Everyone was away"),
                            ("expired", "Left for too long"),
                            ("admin", "By an administrator"),
                        ],
                        max_length=10,
                    ),
                ),
                ("round_number", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "turn_from",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When the present turn, wait or pause began.",
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When the scheduler next looks at this game.",
                        null=True,
                    ),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("stuck", models.BooleanField(default=False)),
                (
                    "asked_by",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="The seat that paused the game, or asked for the rematch.",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "host",
                    models.ForeignKey(
                        blank=True,
                        help_text="Who runs a friends' room, or owns a game for one.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hosted_games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "permissions": (
                    ("pause_game", "Can pause a game"),
                    ("resume_game", "Can resume a game"),
                    ("hand_over_seat", "Can hand a seat to a computer"),
                    ("end_game", "Can end a game without a result"),
                    ("retry_game", "Can retry a stuck game"),
                    ("send_notice", "Can send a notice"),
                ),
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="DailyAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "total",
                    models.IntegerField(
                        blank=True, help_text="Set if finished within the day.", null=True
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="daily_attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="games.dailydeal",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="daily_attempt",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ChipPool",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chips", models.PositiveIntegerField(default=0)),
                ("is_jack", models.BooleanField(default=False)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pool",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ChatMessage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=200)),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("first_round", models.PositiveIntegerField(default=1)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("finished", "Played to the end"),
                            ("left", "Left"),
                            ("away", "Was away too long"),
                            ("removed", "Was removed"),
                            ("moved", "Moved to another device"),
                            ("no_result", "The game ended without a result"),
                        ],
                        max_length=10,
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("total", models.IntegerField(blank=True, null=True)),
                (
                    "rated",
                    models.BooleanField(
                        default=False, help_text="Signed in at a rated game's deal."
                    ),
                ),
                ("variant", models.CharField(blank=True, editable=False, max_length=12)),
                ("kind", models.CharField(blank=True, editable=False, max_length=10)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Performance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[("black_lady", "Black Lady"), ("traditional", "Chip pool")],
                        max_length=12,
                    ),
                ),
                (
                    "opposition",
                    models.CharField(
                        choices=[
                            ("people", "People"),
                            ("easy", "Easy computers"),
                            ("medium", "Medium computers"),
                            ("hard", "Hard computers"),
                            ("expert", "Expert computers"),
                            ("daily", "Daily deal"),
                        ],
                        max_length=10,
                    ),
                ),
                ("games", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("seconds", models.PositiveIntegerField(default=0)),
                ("thirds", models.PositiveIntegerField(default=0)),
                ("fourths", models.PositiveIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                (
                    "points",
                    models.IntegerField(default=0, help_text="In the chip game, hearts taken."),
                ),
                ("queens", models.PositiveIntegerField(default=0)),
                ("moons_shot", models.PositiveIntegerField(default=0)),
                ("moons_conceded", models.PositiveIntegerField(default=0)),
                ("pools", models.PositiveIntegerField(default=0)),
                ("jacks", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="performances",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PresetDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("hands", models.CharField(editable=False, max_length=160)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="preset_deals",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField(default=1500.0, verbose_name="rating")),
                ("sigma", models.FloatField(default=250.0, verbose_name="uncertainty")),
                ("games", models.PositiveIntegerField(default=0)),
                ("provisional", models.BooleanField(default=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("provisional", False)),
                        fields=["-mu", "player"],
                        name="rating_established",
                    ),
                    models.Index(
                        condition=models.Q(("provisional", True)),
                        fields=["-mu", "player"],
                        name="rating_provisional",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("sigma__gt", 0)), name="rating_uncertain"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("before", models.IntegerField()),
                ("after", models.IntegerField()),
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_change",
                        to="games.participant",
                    ),
                ),
                (
                    "rating",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="games.rating",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("abuse", "Abusive chat"),
                            ("name", "Offensive name"),
                            ("stalling", "Stalling on purpose"),
                            ("cheating", "Cheating or teaming up"),
                            ("other", "Something else"),
                        ],
                        max_length=10,
                    ),
                ),
                ("details", models.CharField(blank=True, max_length=500)),
                ("player_name", models.CharField(max_length=40, verbose_name="name at the time")),
                ("chat", models.JSONField(blank=True, default=list)),
                (
                    "sent_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="sent"),
                ),
                (
                    "resolved_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="resolved"),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports_sent",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "permissions": (("resolve_report", "Can resolve a report"),),
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("hands", models.CharField(editable=False, max_length=160)),
                (
                    "foregone",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("leader", "The leader takes every remaining trick"),
                            ("jack", "Everyone is painted"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "result",
                    models.JSONField(
                        blank=True, help_text="As `hearts replay --json` has it.", null=True
                    ),
                ),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("pass", "Pass"),
                            ("play", "Play"),
                            ("moon", "Moon"),
                            ("take_back", "Take Back"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.CharField(editable=False, max_length=20)),
                (
                    "chooser",
                    models.CharField(
                        choices=[
                            ("person", "Person"),
                            ("computer", "Computer"),
                            ("clock", "Clock"),
                            ("foregone", "Foregone"),
                            ("copy", "Copy"),
                        ],
                        max_length=10,
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "ordering": ("sequence",),
            },
        ),
        migrations.CreateModel(
            name="ChipEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("ante", "Ante"), ("payout", "Payout")], max_length=10
                    ),
                ),
                ("chips", models.PositiveIntegerField()),
                (
                    "pool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.chippool",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chip_entries",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "chip entries",
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Analysis",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("queued_for", models.DateTimeField(help_text="Its place in the queue.")),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When a worker may take it. Empty once it is over.",
                        null=True,
                    ),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "version",
                    models.CharField(
                        blank=True, help_text="Of the player that made it.", max_length=40
                    ),
                ),
                ("findings", models.JSONField(blank=True, editable=False, null=True)),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="analyses",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "analyses",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                (
                    "label",
                    models.CharField(
                        help_text="The seat's name while it has no player.", max_length=40
                    ),
                ),
                (
                    "total",
                    models.IntegerField(
                        default=0, help_text="Points or chips after the last round."
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "attendance",
                    models.CharField(
                        choices=[
                            ("present", "Present"),
                            ("away", "Away"),
                            ("sitting_out", "Sitting Out"),
                        ],
                        default="present",
                        max_length=12,
                    ),
                ),
                ("away_since_round", models.PositiveIntegerField(default=0)),
                ("offline_since", models.DateTimeField(blank=True, null=True)),
                (
                    "arriving",
                    models.BooleanField(default=False, help_text="Its page has yet to connect."),
                ),
                ("timeouts", models.PositiveIntegerField(default=0)),
                ("timeouts_in_a_row", models.PositiveIntegerField(default=0)),
                ("continued_round", models.PositiveIntegerField(default=0)),
                ("reclaimable", models.BooleanField(default=False)),
                (
                    "muted",
                    models.JSONField(
                        blank=True, default=list, help_text="Players this seat does not hear."
                    ),
                ),
                (
                    "blocked",
                    models.JSONField(
                        blank=True, default=list, help_text="Those its player has blocked."
                    ),
                ),
                ("hints_used", models.PositiveSmallIntegerField(default=0)),
                ("hint", models.JSONField(blank=True, default=dict, editable=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("index",),
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[("black_lady", "Black Lady"), ("traditional", "Chip pool")],
                        max_length=12,
                    ),
                ),
                (
                    "opposition",
                    models.CharField(
                        choices=[
                            ("people", "People"),
                            ("easy", "Easy computers"),
                            ("medium", "Medium computers"),
                            ("hard", "Hard computers"),
                            ("expert", "Expert computers"),
                            ("daily", "Daily deal"),
                        ],
                        max_length=10,
                    ),
                ),
                ("games", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("seconds", models.PositiveIntegerField(default=0)),
                ("thirds", models.PositiveIntegerField(default=0)),
                ("fourths", models.PositiveIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                (
                    "points",
                    models.IntegerField(default=0, help_text="In the chip game, hearts taken."),
                ),
                ("queens", models.PositiveIntegerField(default=0)),
                ("moons_shot", models.PositiveIntegerField(default=0)),
                ("moons_conceded", models.PositiveIntegerField(default=0)),
                ("pools", models.PositiveIntegerField(default=0)),
                ("jacks", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "tallies",
            },
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "blocked"), name="block_once"),
                    models.CheckConstraint(
                        condition=models.Q(("player", models.F("blocked")), _negated=True),
                        name="block_not_oneself",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("stuck", True)), fields=["-id"], name="game_stuck"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "kind"], name="game_status_kind"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "kind__in",
                        [
                            "computers",
                            "online",
                            "friends",
                            "daily",
                            "guided",
                            "practice",
                            "imported",
                        ],
                    )
                ),
                name="game_kind_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["waiting", "playing", "paused", "finished", "abandoned"])
                ),
                name="game_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("status__in", ("waiting", "playing", "paused"))),
                    models.Q(
                        models.Q(("status__in", ("waiting", "playing", "paused")), _negated=True),
                        ("due_at", None),
                        ("ended_at__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="game_ended_has_no_deadline",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("card_seconds", None), ("pass_seconds", None)),
                    models.Q(("card_seconds__isnull", False), ("pass_seconds__isnull", False)),
                    _connector="OR",
                ),
                name="game_both_clocks_or_none",
            ),
        ),
        migrations.AddIndex(
            model_name="dailyattempt",
            index=models.Index(fields=["deal", "total"], name="daily_standings"),
        ),
        migrations.AddConstraint(
            model_name="dailyattempt",
            constraint=models.UniqueConstraint(fields=("player", "deal"), name="daily_once"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["player", "-joined_at", "-id"], name="participant_history"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["player", "variant", "-joined_at", "-id"], name="participant_variant"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["player", "kind", "-joined_at", "-id"], name="participant_kind"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["player", "place", "-joined_at", "-id"], name="participant_place"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["player", "ending", "-joined_at", "-id"], name="participant_ending"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="participant_once"),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("game", "seat"),
                name="participant_one_in_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="participant_seat_in_range"
            ),
        ),
        migrations.AddIndex(
            model_name="performance",
            index=models.Index(fields=["player", "variant", "-id"], name="performance_trend"),
        ),
        migrations.AddIndex(
            model_name="performance",
            index=models.Index(
                fields=["player", "variant", "opposition", "-id"], name="performance_trend_against"
            ),
        ),
        migrations.AddConstraint(
            model_name="performance",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="performance_once"),
        ),
        migrations.AddConstraint(
            model_name="presetdeal",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="preset_once"),
        ),
        migrations.AddIndex(
            model_name="ratingchange",
            index=models.Index(fields=["rating", "-id"], name="rating_trend"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("resolved_at", None)), fields=["-id"], name="report_open"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="round_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)),
                fields=("game",),
                name="round_one_in_play",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__gte", 1)), name="round_counts_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("round", "sequence"), name="move_once"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="move_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["pass", "play", "moon", "take_back"])),
                name="move_kind_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="chipentry",
            constraint=models.UniqueConstraint(
                fields=("round", "seat", "kind"), name="chip_entry_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="chipentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="chip_entry_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="chipentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("chips__gt", 0)), name="chip_entry_moves_chips"
            ),
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["queued_for"],
                name="analysis_queue",
            ),
        ),
        migrations.AddConstraint(
            model_name="analysis",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="analysis_once"),
        ),
        migrations.AddConstraint(
            model_name="analysis",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="analysis_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "index"), name="seat_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "player"), name="seat_one_for_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("index__lt", 4)), name="seat_index_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("player", "variant", "opposition"), name="tally_once"
            ),
        ),
    ]
