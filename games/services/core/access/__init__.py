"""Access checks for games.

Anyone with a game's link may see it, unless it belongs to a club, or other people may still play
the same deals, as in the daily deal.
"""

from games.models import Game, Participant, Seat
from games.models.clubs import Membership
from games.services.core.access.duplicate_seals import seals_on


def may_watch(game: Game, user_id: int | None) -> bool:
    """True if the user may see the game's score sheet."""
    if user_id is not None and game.host_id == user_id:
        return True
    if game.policy.organised and _sat_at(game, user_id):
        return True
    is_an_attempt = game.policy.contest or game.policy.duplicate
    return not (is_an_attempt and game.is_open) and may_review(game, user_id)


def may_open_table(game: Game, user_id: int | None) -> bool:
    """True if the user may open the live table. A club's needs membership or a seat at it."""
    if not may_watch(game, user_id):
        return False
    if not game.policy.organised or _is_member(game, user_id):
        return True
    return Seat.objects.filter(game_id=game.pk, player=user_id or 0).exists()


def may_review(game: Game, user_id: int | None) -> bool:
    """True if the user may see finished rounds' hands, to download, review or practise them."""
    if is_club_outsider(game, user_id):
        return False
    return all(seal.opens_for(user_id) for seal in seals_on(game))


def is_club_outsider(game: Game, user_id: int | None) -> bool:
    """True if the game is a club's (or a copy), and the user is neither a member nor its player."""
    if not game.policy.organised:
        # A practice game has its source's cards.
        copies = game.policy.copied and game.deals_from_id and game.host_id != user_id
        source = Game.objects.filter(pk=game.deals_from_id or 0).first() if copies else None
        return source is not None and is_club_outsider(source, user_id)
    return not (_is_member(game, user_id) or _sat_at(game, user_id))


def _is_member(game: Game, user_id: int | None) -> bool:
    return Membership.objects.filter(club__slug=game.club_id, player=user_id or 0).exists()


def _sat_at(game: Game, user_id: int | None) -> bool:
    return Participant.objects.filter(game_id=game.pk, player=user_id or 0).exists()
