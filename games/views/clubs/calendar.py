"""A club's nights as iCalendar: a file of the next one, and a member's subscription to all."""

from collections.abc import Iterable
from datetime import timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import RateLimit
from accounts.links import link_to_share
from accounts.models import Admission
from games.models import Club
from games.models.club_nights import NIGHT_LENGTH, Night
from games.models.clubs import Membership
from games.services.clubs import members
from games.views.common import read_only_page
from games.views.downloads import attachment

from .access import for_members

if TYPE_CHECKING:
    from icalendar import Calendar, Event

REFRESH = timedelta(hours=1)
FETCHES = RateLimit("calendar-fetches", count=120, seconds=3600)


@require_safe
@for_members
def next_night(request: HttpRequest, member: Membership) -> HttpResponse:
    nights = member.club.nights
    night = nights.coming().first() or nights.order_by("-changed_at", "starts_at").first()
    if night is None:
        raise Http404("No night has been set")
    calendar = _calendar(request, member.club, [night])
    return _response(calendar, attachment(f"{member.club.slug}.ics"))


@read_only_page
def feed(request: HttpRequest, calendar_key: str) -> HttpResponse:
    """Serve a club's nights as an iCalendar feed for the member with this secret key.

    Calendar apps send no cookie, so the suspension and private-site checks are made here.
    """
    admitted = Membership.objects.filter(player__is_active=True).select_related("club")
    if Admission.current().is_private:
        admitted = admitted.filter(player__is_guest=False)
    member = get_object_or_404(admitted, calendar_key=calendar_key)
    if not FETCHES.allow(member.pk):
        wait = {"Retry-After": str(FETCHES.seconds)}
        return HttpResponse(status=HTTPStatus.TOO_MANY_REQUESTS, headers=wait)
    calendar = _calendar(request, member.club, member.club.nights.order_by("starts_at"))
    calendar.calendar_name, calendar.refresh_interval = member.club.name, REFRESH
    return _response(calendar)


@require_POST
@for_members
def new_address(request: HttpRequest, member: Membership) -> HttpResponse:
    if request.POST.get("old", "") == (member.calendar_key or ""):  # or it is a double click
        if member.calendar_key:
            messages.success(request, gettext("The old address no longer works."))
        members.replace_calendar_key(member)
    return redirect(reverse("club_nights", args=[member.club.slug]) + "#calendar")


def _calendar(request: HttpRequest, club: Club, nights: Iterable[Night]) -> "Calendar":
    import icalendar  # noqa: PLC0415 (it takes 3 MB, and most sites never need it)

    address = link_to_share(request, club.get_absolute_url())
    events = [_event(club, night, address) for night in nights]
    calendar = icalendar.Calendar.new(prodid="-//Hearts//Clubs//EN", subcomponents=events)
    del calendar.uid  # It is random, so each fetch would claim to be another calendar.
    return calendar


def _event(club: Club, night: Night, address: str) -> "Event":
    import icalendar  # noqa: PLC0415

    is_off = night.is_cancelled or (club.closed_at and club.closed_at < night.starts_at)
    return icalendar.Event.new(
        # A night from the first release has the UID that calendars know: the address, and "#DAY".
        uid=address + night.uid if night.uid.startswith("#") else night.uid,
        sequence=night.sequence,
        stamp=night.changed_at,
        last_modified=night.changed_at,
        status=icalendar.STATUS.CANCELLED if is_off else icalendar.STATUS.CONFIRMED,
        summary=club.name,
        start=night.starts_at,
        end=night.starts_at + NIGHT_LENGTH,
        location=address,
        url=address,
    )


def _response(calendar: "Calendar", headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)
