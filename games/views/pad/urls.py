from django.urls import path

from . import management, scoring

urlpatterns = [
    path("", management.start, name="pads"),
    path("pads.json", management.download, name="pads_download"),
    path("follow/<slug:pad_token>/", scoring.follow, name="pad_follow"),
    path("<slug:key>/", scoring.keep, name="pad"),
    path("<slug:key>/names/", scoring.rename, name="pad_names"),
    path("<slug:key>/delete/", management.delete, name="pad_delete"),
    path("<slug:key>/rounds/<int:round_id>/", scoring.correct, name="pad_correct"),
    path("<slug:key>/rounds/<int:round_id>/remove/", scoring.remove, name="pad_remove"),
    path("<slug:key>/rounds/<int:round_id>/restore/", scoring.restore, name="pad_restore"),
]
