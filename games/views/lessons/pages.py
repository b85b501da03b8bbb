"""The list of lessons, and a lesson's table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.views.common import read_only_page


@read_only_page
def lesson(request: HttpRequest, lesson: str) -> HttpResponse:
    return redirect("learn_tips")
