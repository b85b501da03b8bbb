"""Games of one person against computers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from accounts.preferences import preferences_of
from games import bots, rules
from games.models import Chooser, DailyAttempt, Game, Kind, MoveKind, Pace, PresetDeal, write_hands
from games.models.policy import kinds_that_are
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.table import Draft
from games.services.play.dealing import start_game
from games.services.play.moves import make_move
from games.services.play.opening import check_game_limits, create_table
from games.services.play.seating import occupy

DEFAULT_LEVEL = "medium"


class Settings(NamedTuple):
    rules: rules.Rules
    level: str = DEFAULT_LEVEL
    rated: bool = False


def last_settings(player: User | None) -> Settings:
    """The rules, level and rated flag of the player's latest game against computers."""
    remembered = Game.objects.filter(host=player, kind__in=kinds_that_are("remembered"))
    latest = player and remembered.order_by("pk").last()
    return settings_of(latest) if latest else Settings(rules.Rules())


def settings_of(game: Game) -> Settings:
    """Return the settings for playing this game again, unrated if its rules are not rated now."""
    return Settings(game.rules, game.level, game.rated and bots.is_rated_at(game.rules))


def open_rated_game(player: User) -> Game | None:
    games = Game.objects.open().seating(player)
    return games.filter(rated=True, kind__in=kinds_that_are("anchored")).first()


@transaction.atomic
def start_solo_game(
    *,
    player: User,
    game_rules: rules.Rules,
    level: str,
    kind: str = Kind.COMPUTERS,
    seat: int = 0,
    deals: Mapping[int, Sequence[rules.Cards]] | None = None,
    coach_on: bool | None = None,
    rated: bool = False,
    deals_from: Game | None = None,
    attempt: DailyAttempt | None = None,
    opponent: User | None = None,
) -> Game:
    """Create and deal a game against computers. `deals` gives preset hands by round number.

    If `coach_on` is None, the player's preference decides, where the game allows a coach. A player
    has one rated game at a time, so asking for another returns the unfinished one. A daily deal's
    `attempt` is saved before dealing, so that the cached table includes its date. `opponent` is a
    bot account, which sits on the player's left and so is never their partner.
    """
    check_game_limits(player)
    rated = rated and game_rules.definition.can_be_rated
    if rated and not bots.is_rated_at(game_rules):
        raise RefusedError("not_rated_here")
    if rated and (unfinished := open_rated_game(player)):
        return unfinished
    pace = preferences_of(player)["pace"]
    chosen = {"level": level, "pace": pace, "rated": rated, "hints_allowed": not rated}
    game = create_table(kind, game_rules, bottom=seat, host=player, deals_from=deals_from, **chosen)
    if attempt:
        attempt.game = game
        attempt.save()
    PresetDeal.objects.bulk_create(
        PresetDeal(game=game, number=number, hands=write_hands(hands))
        for number, hands in (deals or {}).items()
    )
    with edit_table(game.token) as draft:
        occupy(draft, draft.seats[seat], player)
        if opponent:
            occupy(draft, draft.seats[(seat + 1) % game_rules.seats], opponent)
        start_game(draft)
        wanted = preferences_of(player)["coach"] == "on" if coach_on is None else coach_on
        draft.game.coach_on = draft.game.used_coach = wanted and draft.game.allows_coach
    return draft.game


def set_pace(*, token: str, player_id: int, pace: Pace) -> None:
    """Set the speed of a player's game against computers. Games with others are not changed."""
    with edit_table(token) as draft:
        draft.own_seat(player_id)
        if draft.game.is_open and not draft.game.policy.shared:
            draft.game.pace = pace


def show_counter(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        _check_aid(draft, player_id)
        draft.game.used_counter = True


def take_back(*, token: str, player_id: int, turn: str) -> None:
    with edit_table(token) as draft:
        seat = _check_aid(draft, player_id)
        if turn != draft.turn:
            raise LateError
        kept = take_back_point(draft.view(seat))
        if kept is None:
            raise RefusedError("nothing_to_take_back")
        make_move(draft, seat, MoveKind.TAKE_BACK, str(kept), Chooser.PERSON)
        draft.game.used_take_back = True


def take_back_point(view: rules.SeatView) -> int | None:
    """Return the point to which an undo rewinds, or None if there is nothing to undo.

    It is the number of cards that had been played when the seat last had a choice of card.
    """
    if view.board is None or view.board.finished:
        return None
    tricks = (*view.board.tricks, view.board.trick)
    own = [card for trick in tricks for seat, card in trick.by_seat() if seat == view.seat]
    plays, hand = view.board.plays, view.hand
    for card in reversed(own):
        hand, kept = (*hand, card), plays.index(card)
        if len(rules.Board.replay(view.rules, view.board.opener, plays[:kept]).legal(hand)) > 1:
            return kept
    return None


def _check_aid(draft: Draft, player_id: int) -> int:
    seat = draft.own_seat(player_id)
    draft.require_open()
    if not draft.game.allows_aids:
        raise RefusedError("no_aids_when_rated" if draft.game.is_rated_solo else "no_aids")
    return seat.index
