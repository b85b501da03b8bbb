from django.urls import path

from . import pages

urlpatterns = [
    path("<slug:lesson>/", pages.lesson, name="lesson"),
]
