"""Starting a game, and dealing each of its rounds."""

from secrets import SystemRandom

from games import rules
from games.models import Participant, PresetDeal, Round, Status, read_hands, write_hands
from games.rules import story
from games.services.core import timing
from games.services.core.plans import clear_plans
from games.services.core.relations import remove_from_waitlist
from games.services.core.table import Draft
from games.services.results import ledger, ratings

_SECURE_SHUFFLE = SystemRandom()


def start_game(draft: Draft) -> None:
    """Start a waiting game and deal its first round. Computers take the free seats."""
    draft.require(Status.WAITING)
    remove_from_waitlist(draft)
    draft.game.status, draft.game.started_at = Status.PLAYING, draft.now
    if draft.game.by_turns:
        draft.game.acted_at = draft.now
    Participant.objects.bulk_create(
        Participant(
            game_id=draft.game.pk,
            player=seat.player,
            seat=seat.index,
            joined_at=draft.now,
            side=draft.game.rules.side_number(seat.index),
            named_game=draft.game.named_game,
            kind=draft.game.kind,
        )
        for seat in draft.seats
        if seat.player
    )
    ratings.decide_rated(draft)
    deal_round(draft)


def deal_round(draft: Draft) -> None:
    game = draft.game
    game.round_number += 1
    preset = None
    if game.policy.duplicate or not game.policy.shared:
        preset = PresetDeal.objects.filter(game_id=game.pk, number=game.round_number).first()
    hands = read_hands(preset.hands) if preset else game.rules.deal(_SECURE_SHUFFLE)
    row = Round.objects.create(game_id=game.pk, number=game.round_number, hands=write_hands(hands))
    draft.standing = draft.latest_standing
    draft.round = rules.Round.start(game.rules, game.round_number, hands)
    draft.round_id, draft.moves_made, draft.take_backs, draft.foregone = row.pk, 0, 0, ""
    clear_plans(draft)
    ledger.announce_and_write(draft, story.of_deal(draft.standing))
    game.turn_from = draft.now + timing.pause(draft, timing.DEAL_PAUSE)
