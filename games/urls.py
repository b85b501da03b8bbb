from django.urls import include, path

from games.views import health, history, home, lobby, rooms, starting, summary, table

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("play/", starting.play_now, name="play_now"),
    path("play/new/", starting.new_game, name="new_game"),
    path("play/online/", starting.play_online, name="play_online"),
    path("play/friend/", starting.play_friend, name="play_friend"),
    path("play/name/", rooms.rename, name="rename"),
    path("lobby/", lobby.lobby, name="lobby"),
    path("lobby/unblock/", lobby.unblock, name="unblock"),
    path("join/", rooms.join_code, name="join_code"),
    path("join/<str:code>/", rooms.join, name="join"),
    path("games/<slug:token>/", table.table, name="table"),
    path("games/<slug:token>/record.json", table.record, name="record"),
    path("games/<slug:token>/settings/", rooms.room_settings, name="room_settings"),
    path("games/<slug:token>/summary/", summary.summary, name="summary"),
    path("history/", history.history, name="history"),
    path("learn/", include("games.views.learn")),
]
