"""The log of a bot account's timeouts, illegal moves and stand-ins."""

from games.models import BotIncident, Game
from games.rules.messages.message import Message
from games.rules.stored_messages import write_message

KEPT = 100  # for each bot


def record_incident(*, bot_id: int, game: Game, kind: BotIncident.Kind, message: Message) -> None:
    """Add an incident, and delete the bot's oldest beyond `KEPT`."""
    BotIncident.objects.create(
        bot_id=bot_id,
        game_id=game.pk,
        round_number=game.round_number,
        kind=kind,
        message=write_message(message),
    )
    incidents = BotIncident.objects.filter(bot=bot_id)
    if too_old := list(incidents.values_list("pk", flat=True)[KEPT:]):
        incidents.filter(pk__in=too_old).delete()
