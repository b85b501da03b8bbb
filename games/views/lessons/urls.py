from django.urls import path

from . import pages

urlpatterns = [
    path("", pages.lessons, name="lessons"),
    path("<slug:lesson>/", pages.lesson, name="lesson"),
    path("<slug:lesson>/frames/", pages.frames, name="lesson_frames"),
]
