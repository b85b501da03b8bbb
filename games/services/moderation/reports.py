"""Players' reports about other players."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator

from accounts.limits import RateLimit
from accounts.models import User
from games.models import Game, Reason, Report
from games.services.core.errors import RefusedError

REPORTS = RateLimit("reports", count=5, seconds=3600)
CHAT_LINES = 50
LONGEST_NAME = 40  # that a report stores. A bot's, with its owner's, can be longer.


def reportable_players(game: Game, player_id: int | None) -> list[User] | None:
    """The other people who have been at this table, or None if this player never was."""
    been_here = (
        Q(pk__in=game.seats.values("player"))
        | Q(pk__in=game.participants.values("player"))
        | Q(pk__in=game.chat.values("author"))
    )
    people = list(User.objects.filter(been_here).order_by("pk"))
    others = [person for person in people if person.pk != player_id]
    return others if len(others) < len(people) else None


@transaction.atomic
def send_report(
    *, game: Game, player_id: int, person_id: int, reason: Reason, details: str = ""
) -> None:
    met = reportable_players(game, player_id) or ()
    person = next((each for each in met if each.pk == person_id), None)
    if person is None:
        raise RefusedError("never_at_table")
    if game.reports.filter(reporter=player_id, player=person, resolved_at=None).exists():
        raise RefusedError("already_reported", name=person.name)
    if not REPORTS.allow(player_id):
        raise RefusedError("too_many_reports", count=REPORTS.count)
    latest = game.chat.select_related("author").reverse()[:CHAT_LINES]
    chat = [
        {"author_id": line.author_id, "author": line.author.name, "text": line.text}
        for line in list(latest)[::-1]
    ]
    Report.objects.create(
        game=game,
        reporter_id=player_id,
        player=person,
        player_name=Truncator(person.name).chars(LONGEST_NAME),
        reason=reason,
        details=details,
        chat=chat,
    )


def resolve(*, report: Report) -> None:
    Report.objects.filter(pk=report.pk, resolved_at=None).update(resolved_at=timezone.now())


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Move reports by, about or quoting a guest to the account that they signed in to."""
    for report in _quoting(guest):
        for line in report.chat:
            if line["author_id"] == guest.pk:
                line["author_id"] = user.pk
        report.save(update_fields=["chat"])
    Report.objects.filter(player=guest).update(player=user)
    Report.objects.filter(reporter=guest).update(reporter=user)


def erase_player(user: User, **_: object) -> None:
    """Remove a deleted account's name and chat from reports."""
    user.reports.update(player_name=user.name)
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Report),
        object_id__in=[str(pk) for pk in user.reports.values_list("pk", flat=True)],
    ).update(object_repr=str(Report(player_name=user.name)))
    for report in _quoting(user):
        report.chat = [line for line in report.chat if line["author_id"] != user.pk]
        report.save(update_fields=["chat"])


def _quoting(user: User) -> list[Report]:
    """The reports that quote this user's chat. Call it before that chat is moved or deleted."""
    likely = Report.objects.filter(Q(game__in=user.chat.values("game")) | Q(game=None))
    return [each for each in likely if any(line["author_id"] == user.pk for line in each.chat)]
