import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.club_nights
import games.models.friends
import games.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_uploads"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("topic", models.CharField(blank=True, max_length=100)),
                ("process", models.CharField(blank=True, max_length=20)),
                ("is_visible", models.BooleanField(default=False)),
                ("expires_at", models.DateTimeField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presences",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "topic", "process"), name="presence_once"
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="club",
            name="removed",
            field=models.ManyToManyField(
                related_name="removed_from",
                to=settings.AUTH_USER_MODEL,
                verbose_name="removed members",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="forfeited",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="cause",
            field=models.CharField(
                blank=True,
                choices=[
                    ("player", "By a player"),
                    ("away", "Everyone was away"),
                    ("expired", "Left for too long"),
                    ("admin", "By an administrator"),
                    ("organiser", "By an organiser"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="participant",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("finished", "Played to the end"),
                    ("left", "Left"),
                    ("away", "Was away too long"),
                    ("absent", "Mostly played by a computer"),
                    ("removed", "Was removed"),
                    ("moved", "Moved to another device"),
                    ("no_result", "The game ended without a result"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="analysis",
            name="requester",
            field=models.CharField(blank=True, db_default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="seat",
            name="first_holder",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="seated_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.RenameField(
            model_name="membership",
            old_name="seen_at",
            new_name="gone_since",
        ),
        migrations.RemoveConstraint(
            model_name="mistakeattempt",
            name="mistake_once",
        ),
        migrations.RenameModel(
            old_name="Analysis",
            new_name="Review",
        ),
        migrations.RenameModel(
            old_name="Beacon",
            new_name="NamedLock",
        ),
        migrations.RenameModel(
            old_name="Standby",
            new_name="WaitlistEntry",
        ),
        migrations.RenameField(
            model_name="namedlock",
            old_name="lit_at",
            new_name="touched_at",
        ),
        migrations.RenameField(
            model_name="mistakeattempt",
            old_name="analysis",
            new_name="review",
        ),
        migrations.RenameField(
            model_name="game",
            old_name="coached",
            new_name="coach_on",
        ),
        migrations.RenameField(
            model_name="seat",
            old_name="remark",
            new_name="coach_feedback",
        ),
        migrations.AlterModelOptions(
            name="review",
            options={"default_permissions": ()},
        ),
        migrations.RemoveConstraint(
            model_name="review",
            name="analysis_once",
        ),
        migrations.RemoveConstraint(
            model_name="review",
            name="analysis_seat_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="waitlistentry",
            name="standby_once",
        ),
        migrations.RenameIndex(
            model_name="review",
            new_name="review_queue",
            old_name="analysis_queue",
        ),
        migrations.RenameIndex(
            model_name="review",
            new_name="review_unsummed",
            old_name="analysis_unsummed",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="blocked",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="muted",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="reclaimable",
        ),
        migrations.AlterField(
            model_name="review",
            name="participant",
            field=models.ForeignKey(
                blank=True,
                help_text="Who held the seat when the round was scored.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reviews",
                to="games.participant",
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="games.round",
            ),
        ),
        migrations.AlterField(
            model_name="waitlistentry",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="waitlist_entries",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="waitlistentry",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="waitlist_entries",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="mistakeattempt",
            constraint=models.UniqueConstraint(fields=("review", "at"), name="mistake_once"),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="review_once"),
        ),
        migrations.AddConstraint(
            model_name="waitlistentry",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="waitlist_once"),
        ),
        migrations.AlterModelTable(
            name="press",
            table="games_press",
        ),
        migrations.RenameModel(
            old_name="Press",
            new_name="IdempotencyKey",
        ),
        migrations.AlterField(
            model_name="idempotencykey",
            name="guest_proof",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="idempotencykey",
            name="location",
            field=models.TextField(blank=True),
        ),
        migrations.CreateModel(
            name="NotificationSettings",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="notification_settings",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("switches", models.JSONField(blank=True, default=dict)),
                ("has_sound", models.BooleanField(default=False)),
                ("quiet_from", models.TimeField(blank=True, null=True)),
                ("quiet_until", models.TimeField(blank=True, null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("your_turn", "Your turn"),
                            ("clock", "Time is running out"),
                            ("game_over", "End of a game by turns"),
                            ("invitation", "Invitation to a game"),
                            ("friend_request", "Friend request"),
                            ("challenge_answered", "Challenge answered"),
                            ("night", "Club night"),
                            ("one_more", "Friends need one more"),
                        ],
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("message", models.JSONField()),
                ("url", models.CharField(max_length=200)),
                ("topic", models.CharField(blank=True, max_length=100)),
                ("at", models.DateTimeField(db_index=True, verbose_name="time")),
                ("expires_at", models.DateTimeField(blank=True, null=True)),
                ("is_listed", models.BooleanField(default=True)),
                ("is_read", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notifications",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="sender",
                    ),
                ),
            ],
            options={
                "verbose_name": "notification",
                "verbose_name_plural": "notifications",
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("your_turn", "Your turn"),
                            ("clock", "Time is running out"),
                            ("game_over", "End of a game by turns"),
                            ("invitation", "Invitation to a game"),
                            ("friend_request", "Friend request"),
                            ("challenge_answered", "Challenge answered"),
                            ("night", "Club night"),
                            ("one_more", "Friends need one more"),
                        ],
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("way", models.CharField(max_length=10, verbose_name="way")),
                ("target", models.CharField(blank=True, max_length=100)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True, db_index=True, null=True, verbose_name="next attempt"
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="attempts")),
                (
                    "attempted_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="last attempt"),
                ),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="error")),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "notification",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="deliveries",
                        to="games.notification",
                    ),
                ),
            ],
            options={
                "verbose_name": "delivery",
                "verbose_name_plural": "deliveries",
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.AddConstraint(
            model_name="notification",
            constraint=models.UniqueConstraint(fields=("key", "player"), name="notification_once"),
        ),
        migrations.AddField(
            model_name="game",
            name="acted_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="agreed",
            field=models.JSONField(blank=True, db_default=[], default=list, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="move_hours",
            field=models.PositiveSmallIntegerField(
                blank=True,
                choices=[(12, "12 hours"), (24, "1 day"), (72, "3 days"), (168, "7 days")],
                help_text="Empty: a live table. Otherwise the game is played by turns.",
                null=True,
                verbose_name="time for a move",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="private_version",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="proposed_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="proposed_hours",
            field=models.PositiveSmallIntegerField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="reminded_turn",
            field=models.CharField(db_default="", default="", editable=False, max_length=40),
        ),
        migrations.AlterField(
            model_name="move",
            name="chooser",
            field=models.CharField(
                choices=[
                    ("person", "Person"),
                    ("computer", "Computer"),
                    ("clock", "Clock"),
                    ("overdue", "Overdue"),
                    ("foregone", "Foregone"),
                    ("copy", "Copy"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="PrivateSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("plans", models.JSONField(default=list, editable=False)),
                ("plays_forced", models.BooleanField(default=True, editable=False)),
                ("seen_round", models.PositiveIntegerField(default=0, editable=False)),
                ("seen_cards", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("awaited_turn", models.CharField(blank=True, editable=False, max_length=40)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="private_seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="private_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("awaited_turn", ""), _negated=True),
                        fields=["player"],
                        name="private_awaited",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="private_once")
                ],
            },
        ),
        migrations.AddField(
            model_name="dailydeal",
            name="zone",
            field=models.CharField(
                db_default="UTC",
                default="UTC",
                editable=False,
                max_length=64,
                verbose_name="time zone",
            ),
        ),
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
        migrations.CreateModel(
            name="FriendLink",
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
                        default=games.models.friends.new_link_token,
                        editable=False,
                        max_length=16,
                        unique=True,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="friend_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="FriendRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "sent_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="sent"),
                ),
                (
                    "declined_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="declined"),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="recipient",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="sender",
                    ),
                ),
            ],
            options={
                "verbose_name": "friend request",
                "verbose_name_plural": "friend requests",
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("sender", "recipient"), name="friend_request_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Friendship",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "since",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="since"),
                ),
                (
                    "friend",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="friend",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="friendships",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "friendship",
                "verbose_name_plural": "friendships",
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(fields=("player", "friend"), name="friendship_once"),
                    models.CheckConstraint(
                        condition=models.Q(("player", models.F("friend")), _negated=True),
                        name="friendship_not_oneself",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="TableInvitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "sent_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="sent"),
                ),
                (
                    "declined_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="declined"),
                ),
                ("closed_at", models.DateTimeField(blank=True, null=True, verbose_name="closed")),
                ("asked_for_one_more", models.BooleanField(default=False, editable=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="recipient",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="sender",
                    ),
                ),
            ],
            options={
                "verbose_name": "invitation to a table",
                "verbose_name_plural": "invitations to a table",
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "recipient"), name="table_invitation_once"
                    )
                ],
            },
        ),
        migrations.RemoveConstraint(
            model_name="chipentry",
            name="chip_entry_seat_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="move",
            name="move_seat_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="participant",
            name="participant_seat_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="seat",
            name="seat_index_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="tally",
            name="tally_once",
        ),
        migrations.RemoveIndex(
            model_name="participant",
            name="participant_variant",
        ),
        migrations.RemoveIndex(
            model_name="performance",
            name="performance_trend",
        ),
        migrations.RemoveIndex(
            model_name="performance",
            name="performance_trend_against",
        ),
        migrations.RenameField(
            model_name="participant",
            old_name="variant",
            new_name="named_game",
        ),
        migrations.AddField(
            model_name="club",
            name="prefers_sixes",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="named_game",
            field=models.CharField(
                choices=games.models.game.named_game_choices,
                db_default="",
                editable=False,
                max_length=16,
                verbose_name="game",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="table_talk",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Partners may type during a round."
            ),
        ),
        migrations.AddField(
            model_name="headtohead",
            name="games_together",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="headtohead",
            name="shares_together",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="headtohead",
            name="wins_together",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="participant",
            name="named_game",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="participant",
            name="side",
            field=models.PositiveSmallIntegerField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="performance",
            name="named_game",
            field=models.CharField(db_default="", max_length=16),
        ),
        migrations.AddField(
            model_name="performance",
            name="sixths",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="seasonresult",
            name="side",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="tally",
            name="named_game",
            field=models.CharField(db_default="", max_length=16),
        ),
        migrations.AddField(
            model_name="tally",
            name="sixths",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["player", "named_game", "-joined_at", "-id"], name="participant_named_game"
            ),
        ),
        migrations.AddIndex(
            model_name="performance",
            index=models.Index(fields=["player", "named_game", "-id"], name="performance_trend"),
        ),
        migrations.AddIndex(
            model_name="performance",
            index=models.Index(
                fields=["player", "named_game", "opposition", "-id"],
                name="performance_trend_against",
            ),
        ),
        migrations.AddConstraint(
            model_name="chipentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 6)), name="chip_entry_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 6)), name="move_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 6)), name="participant_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 6)), name="review_seat_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("index__lt", 6)), name="seat_index_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("player", "variant", "named_game", "opposition", "seats"), name="tally_once"
            ),
        ),
        migrations.CreateModel(
            name="SavedRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("house_rules", models.JSONField()),
                (
                    "changed_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="last changed"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="saved_rules",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "saved rules",
                "verbose_name_plural": "saved rules",
                "default_permissions": ("view", "delete"),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("owner", "name"), name="saved_rules_name_is_unique"
                    )
                ],
            },
        ),
    ]
