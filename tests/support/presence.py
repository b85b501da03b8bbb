"""Pages opening and closing, as a server's process would record them."""

from django.utils import timezone

from games.models import Presence
from games.services.core.presence import records

PROCESS = "test"


def open_page(player, topic="", *, visible=True, process=PROCESS):
    before = records.recorded(process)
    pages = {**before, (player.pk, ""): False}
    records.record(process, before, pages | ({(player.pk, topic): visible} if topic else {}))


def close_pages(player, *, process=PROCESS):
    """All of them, and long enough ago that none can still be loading."""
    pages = records.recorded(process)
    records.record(process, pages, {key: pages[key] for key in pages if key[0] != player.pk})
    Presence.objects.filter(player=player).exclude(expires_at=None).update(
        expires_at=timezone.now()
    )
    records.delete_expired()
