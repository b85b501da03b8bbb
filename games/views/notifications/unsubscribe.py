"""The unsubscribe link of notification mail."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from accounts.services import addresses
from games.services.notifications import choices
from games.services.notifications.mail import UNSUBSCRIBE, MailWay
from games.views.common import form_page


@csrf_exempt  # Mail programs post here with no cookie (RFC 8058). The token is the proof.
@form_page
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Turn all mail notifications off on POST. A link scanner's GET changes nothing."""
    owner = addresses.owner_of(token, UNSUBSCRIBE)
    if owner and request.method == "POST":
        choices.switch(player_id=owner.pk, way=MailWay.name, on=False)
    status = 200 if owner else 410
    return render(request, "notifications/unsubscribe.html", {"owner": owner}, status=status)
