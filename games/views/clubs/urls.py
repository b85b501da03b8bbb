from django.urls import path

from games.views.clubs import duplicate_events

from . import calendar, joining, management, night, schedule, seasons

urlpatterns = [
    path("", joining.own, name="clubs"),
    path("new/", joining.new, name="club_new"),
    path("join/<slug:invitation>/", joining.join, name="club_join"),
    path("answers.csv", schedule.download_answers, name="night_answers_csv"),
    path("<slug:slug>/", night.club, name="club"),
    path("<slug:slug>/news/", night.news, name="club_news"),
    path("<slug:slug>/sit/", night.sit, name="club_sit"),
    path("<slug:slug>/start/", night.start, name="club_start"),
    path("<slug:slug>/end/", night.end_table, name="club_end_table"),
    path("<slug:slug>/turns/", night.by_turns, name="club_turns"),
    path("<slug:slug>/night.ics", calendar.next_night, name="club_calendar"),
    path("<slug:slug>/nights/", schedule.nights, name="club_nights"),
    path("<slug:slug>/nights/answer/", schedule.answer, name="club_answer"),
    path("<slug:slug>/nights/calendar/", calendar.new_address, name="club_new_feed"),
    path("<slug:slug>/nights/<int:night_id>/", schedule.change, name="club_change_night"),
    path("<slug:slug>/events/<int:number>/", duplicate_events.event, name="club_event"),
    path("<slug:slug>/standings/", seasons.season, name="club_season"),
    path("<slug:slug>/standings.csv", seasons.as_csv, name="club_csv"),
    path("<slug:slug>/standings/new/", seasons.new_season, name="club_new_season"),
    path("<slug:slug>/standings/strike/", seasons.strike, name="club_strike"),
    path("<slug:slug>/standings/pad/", seasons.count_pad, name="club_pad"),
    path("<slug:slug>/members/", management.people, name="club_members"),
    path("<slug:slug>/settings/", management.settings, name="club_settings"),
    path("<slug:slug>/rules/", management.house_rules, name="club_rules"),
    path("<slug:slug>/invitation/", management.new_invitation, name="club_invitation"),
    path("<slug:slug>/close/", management.close, name="club_close"),
]
