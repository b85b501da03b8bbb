from django.urls import include, path

from games.api.page import description_page
from games.views import devices, health, metrics
from games.views.bot_accounts import owning
from games.views.clubs import calendar
from games.views.duplicate import challenges, daily
from games.views.friends import invitations
from games.views.friends import table as table_friends
from games.views.history import data, games, milestones, statistics, summary
from games.views.home import page as home_page
from games.views.puzzles import pages as puzzles
from games.views.puzzles import runs
from games.views.review import pages as review
from games.views.review import retry, sheet
from games.views.tables import (
    bot_seats,
    lobby,
    reports,
    room_settings,
    rooms,
    saved_rules,
    starting,
    table,
    turns,
)

urlpatterns = [
    path("", home_page.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("metrics", metrics.metrics, name="metrics"),
    path("api/", description_page, name="api_description"),
    path("play/", starting.play_now, name="play_now"),
    path("play/new/", starting.new_game, name="new_game"),
    path("play/saved/", saved_rules.listing, name="saved_rules"),
    path("play/saved/rules.json", saved_rules.download, name="saved_rules_download"),
    path("play/saved/<int:saved_id>/", saved_rules.rename, name="saved_rules_rename"),
    path("play/saved/<int:saved_id>/delete/", saved_rules.delete, name="saved_rules_delete"),
    path("play/guided/", starting.guided_hand, name="guided"),
    path("play/online/", starting.play_online, name="play_online"),
    path("play/friend/", starting.play_friend, name="play_friend"),
    path("play/turns/", starting.play_turns, name="play_turns"),
    path("play/name/", rooms.rename, name="rename"),
    path("accounts/bots/", owning.page, name="bot_accounts"),
    path("accounts/bots/bots.json", owning.download, name="bot_accounts_download"),
    path("accounts/bots/<int:bot_id>/token/", owning.new_token, name="bot_new_token"),
    path("accounts/bots/<int:bot_id>/revoke/", owning.revoke_token, name="bot_revoke_token"),
    path("accounts/bots/<int:bot_id>/delete/", owning.delete, name="bot_delete"),
    path("accounts/device/", devices.new_link, name="new_device_link"),
    path("accounts/device/<str:secret>/", devices.use_link, name="use_device_link"),
    path("lobby/", lobby.lobby, name="lobby"),
    path("lobby/unblock/", lobby.unblock, name="unblock"),
    path("join/", rooms.join_code, name="join_code"),
    path("join/<str:code>/", rooms.join, name="join"),
    path("games/<slug:token>/", table.table, name="table"),
    path("games/<slug:token>/record.json", table.record, name="record"),
    path("games/<slug:token>/settings/", room_settings.room_settings, name="room_settings"),
    path("games/<slug:token>/bots/", bot_seats.dialog, name="room_bots"),
    path("games/<slug:token>/recap/", turns.recap, name="recap"),
    path("games/<slug:token>/next/", turns.next_game, name="next_game"),
    path("games/<slug:token>/summary/", summary.summary, name="summary"),
    path("games/<slug:token>/report/", reports.report, name="report"),
    path("games/<slug:token>/friends/", table_friends.dialog, name="table_friends"),
    path("games/<slug:token>/again/", invitations.play_again, name="play_again"),
    path("games/<slug:token>/review/", review.review, name="review"),
    path("games/<slug:token>/review/analysis/", review.analyse, name="analyse"),
    path("games/<slug:token>/review/practice/", review.practise, name="practise"),
    path("games/<slug:token>/review/retry/", retry.retry, name="retry"),
    path("games/<slug:token>/review/sheet/", sheet.sheet, name="sheet_review"),
    path("games/<slug:token>/milestones/", milestones.on_sheet, name="sheet_milestones"),
    path("history/", games.history, name="history"),
    path("history/statistics/", statistics.statistics, name="statistics"),
    path("history/data/", data.data, name="data"),
    path("history/data/progress/", data.upload_progress, name="upload_progress"),
    path("history/games.jsonl", data.all_records, name="all_records"),
    path("history/games.csv", data.history_csv, name="history_csv"),
    path("history/friends.csv", data.friends_csv, name="friends_csv"),
    path("history/ladder.csv", data.ladder_csv, name="own_ladder_csv"),
    path("history/milestones.csv", data.milestones_csv, name="milestones_csv"),
    path("history/puzzles.csv", data.puzzles_csv, name="puzzles_csv"),
    path("history/lessons.csv", data.lessons_csv, name="lessons_csv"),
    path("history/runs.csv", data.runs_csv, name="runs_csv"),
    path("games/<slug:token>/delete/", data.delete_upload, name="delete_upload"),
    path("players/<str:name>/", statistics.profile, name="profile"),
    path("leaderboard/", statistics.leaderboard, name="leaderboard"),
    path("daily/", daily.daily, name="daily"),
    path("daily/<slug:day>/", daily.earlier, name="daily_earlier"),
    path("puzzles/", puzzles.page, name="puzzles"),
    path("puzzles/run/", runs.page, name="puzzle_run"),
    path("notifications/", include("games.views.notifications.urls")),
    path("ladder/", include("games.views.ladder")),
    path("pad/", include("games.views.pad.urls")),
    path("calendar/<slug:calendar_key>.ics", calendar.feed, name="club_feed"),
    path("friends/", include("games.views.friends.urls")),
    path("clubs/", include("games.views.clubs.urls")),
    path("games/<slug:token>/challenge/", challenges.of_game, name="challenge_of"),
    path("challenges/<slug:challenge_token>/", challenges.challenge, name="challenge"),
    path("learn/lessons/", include("games.views.lessons.urls")),
    path("learn/", include("games.views.learn")),
]
