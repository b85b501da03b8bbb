"""Notifying a challenger that someone has finished their challenge."""

from games.models import Challenge, Game
from games.rules.messages.message import Message
from games.services.notifications import NotificationKind, notify


def notify_challenger(game: Game) -> None:
    if not (game.policy.duplicate and game.deals_from_id and game.host_id):
        return
    challenge = Challenge.objects.filter(game=game.deals_from_id).select_related("game").first()
    if challenge and challenge.game.host_id:
        notify(
            player_ids=[challenge.game.host_id],
            kind=NotificationKind.CHALLENGE_ANSWERED,
            key=f"challenge_answer.{game.token}",
            message=Message("challenge_answered"),
            url=f"{challenge.get_absolute_url()}?with={game.token}",
            sender_id=game.host_id,
        )
