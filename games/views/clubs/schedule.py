"""Views of a club's upcoming nights: listing them, replying, and moving or cancelling one."""

from datetime import datetime, tzinfo
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.links import link_to_share
from games.forms.club_nights import MoveNightForm, ScheduleForm
from games.forms.fields import time_zone
from games.models.club_nights import NightAnswer, Reply, Schedule
from games.models.clubs import Membership
from games.services.archive.exports import csv_file
from games.services.clubs import answers, schedule
from games.services.core.errors import RefusedError
from games.views.common import posted_data, read_only_page
from games.views.downloads import csv_download
from games.words.sentences.clubs import schedule_sentence

from .access import for_members, for_organisers, number_in


def rule_of(member: Membership) -> Schedule | None:
    return getattr(member.club, "schedule", None)


def rule_in_words(rule: Schedule | None) -> str:
    if rule is None or not rule.repeats:
        return ""
    first = datetime.combine(rule.first_day, rule.time)
    return schedule_sentence(rule.week_of_month or rule.repeat, first, rule.zone_name)


def _zone(member: Membership) -> tzinfo:
    """Return the time zone of the club's schedule, or the member's own if it has none yet."""
    rule = rule_of(member)
    return time_zone((rule and rule.zone_name) or member.player.time_zone)


def schedule_form(request: HttpRequest, member: Membership) -> ScheduleForm:
    """Return a club's schedule form, prefilled so that saving it as it is changes nothing."""
    rule, zone = rule_of(member), _zone(member)
    initial: dict[str, Any] = {"zone": str(zone), "repeat": rule and rule.repeat}
    if rule and rule.repeats:
        day, _ = next(rule.dates_after(timezone.now()))
        initial["when"] = datetime.combine(day, rule.time)
    elif night := member.club.nights.coming().last():
        initial["when"] = timezone.make_naive(night.starts_at, zone)
    form = ScheduleForm(posted_data(request), initial=initial)
    if rule is None and not form.is_bound:
        form.fields["zone"].widget.attrs["data-zone"] = True  # local-time.js picks the browser's
    return form


@require_safe
@for_members
def nights(request: HttpRequest, member: Membership) -> HttpResponse:
    context = {
        "club": member.club,
        "member": member,
        "rule": rule_in_words(rule_of(member)),
        "turnouts": answers.turnouts(member.club.nights.listed(), member.player_id),
    }
    if member.calendar_key:
        address = link_to_share(request, reverse("club_feed", args=[member.calendar_key]))
        context |= {"feed": address, "webcal": "webcal:" + address.partition(":")[2]}
    return render(request, "clubs/nights.html", context)


@require_POST
@for_members
def answer(request: HttpRequest, member: Membership) -> HttpResponse:
    club, night_id = member.club, number_in(request, "night")
    if (reply := request.POST.get("reply", "")) in Reply.values:
        answers.answer(club=club, player_id=member.player_id, night_id=night_id, reply=Reply(reply))
    match request.POST.get("back"):
        case "home":
            return redirect(reverse("home", fragment="next-night"))
        case "nights":
            return redirect(f"{reverse('club_nights', args=[club.slug])}#night-{night_id}")
    return redirect(f"{club.get_absolute_url()}#next-night")


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def change(request: HttpRequest, member: Membership, night_id: int) -> HttpResponse:
    club = member.club
    if (night := club.nights.listed().filter(pk=night_id).first()) is None:
        raise RefusedError("night_gone")
    buttons = {"cancel": schedule.cancel, "restore": schedule.restore, "back": schedule.move_back}
    form = MoveNightForm(posted_data(request), starts_at=night.starts_at, zone=_zone(member))
    if pressed := buttons.get(request.POST.get("do", "")):
        pressed(club=club, by=member.player_id, night_id=night.pk)
    elif form.is_valid():
        schedule.move(club=club, by=member.player_id, night_id=night.pk, to=form.moment)
    else:
        context = {"club": club, "member": member, "night": night, "form": form}
        return render(request, "clubs/change_night.html", context)
    return redirect(night)


@read_only_page
def download_answers(request: HttpRequest) -> HttpResponse:
    if request.user.pk is None:
        return redirect("data")
    own = NightAnswer.objects.filter(member__player=request.user.pk).order_by("night__starts_at")
    found = own.values_list("night__club__slug", "night__starts_at", "reply")
    rows = [(club, starts_at.isoformat(), reply) for club, starts_at, reply in found]
    return csv_download("hearts-nights.csv", csv_file(("club", "night", "answer"), rows))
