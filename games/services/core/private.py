"""A player's private state in a game: premoves, automatic forced cards, and the last card seen."""

from collections.abc import Mapping
from typing import NamedTuple

from games import rules
from games.models import PrivateSeat

ANY, LEAD = "any", "lead"
CONDITIONS = (ANY, LEAD, *(suit.value for suit in rules.Suit))


class Plan(NamedTuple):
    """A card chosen in advance for one trick of this round. It is played then if it is legal."""

    trick: int  # from 1
    condition: str  # the letter of the suit led, LEAD if the seat leads, or ANY
    card: rules.Card


class Position(NamedTuple):
    """A point in a game: a round's number and the cards played. Later ones compare greater."""

    round_number: int = 0
    cards_played: int = 0


class Private(NamedTuple):
    plans: tuple[Plan, ...] = ()
    plays_forced: bool = True  # in a game by turns, the only legal card plays itself
    seen: Position = Position()
    awaited_turn: str = ""  # the turn of a game by turns that waits for this player


def load_private(game_id: int) -> dict[int, Private]:
    return {
        row.player_id: Private(
            tuple(Plan(trick, when, rules.parse_card(card)) for trick, when, card in row.plans),
            row.plays_forced,
            Position(row.seen_round, row.seen_cards),
            row.awaited_turn,
        )
        for row in PrivateSeat.objects.filter(game_id=game_id)
    }


def save_private(game_id: int, before: Mapping[int, Private], after: Mapping[int, Private]) -> None:
    if gone := before.keys() - after.keys():
        PrivateSeat.objects.filter(game_id=game_id, player__in=gone).delete()
    PrivateSeat.objects.bulk_create(
        (
            PrivateSeat(
                game_id=game_id,
                player_id=player_id,
                plans=[[plan.trick, plan.condition, plan.card.code] for plan in state.plans],
                plays_forced=state.plays_forced,
                seen_round=state.seen.round_number,
                seen_cards=state.seen.cards_played,
                awaited_turn=state.awaited_turn,
            )
            for player_id, state in after.items()
            if state != before.get(player_id)
        ),
        update_conflicts=True,
        unique_fields=["game", "player"],
        update_fields=["plans", "plays_forced", "seen_round", "seen_cards", "awaited_turn"],
    )
