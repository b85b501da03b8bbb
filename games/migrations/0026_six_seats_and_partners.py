from django.conf import settings
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_friends"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
            model_name="review",
            name="review_seat_in_range",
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
    ]
