"""The guided hand, a tutorial: one round on a fixed deal in which each rule soon comes up."""

from accounts.models import User
from games import rules
from games.models import Game, Kind, read_hands

from .solo import start_solo_game

# The learner has an obvious pass, the opening lead and a short suit to run out of, and by
# following the advice takes few points however the computers play.
DEAL = read_hands(
    "2C 6C KC 3D 6D 2H 9H AH 3S 5S 7S KS AS/"
    "4C 5C 8C 9C AC 8D 9D TD JD QD KD 8H 4S/"
    "3C 5D 7D AD 4H 5H 6H 7H JH 2S 9S TS JS/"
    "7C TC JC QC 2D 4D 3H TH QH KH 6S 8S QS"
)
SUGGESTED_PASS = rules.parse_cards("KS AS AH")


def start_guided_hand(*, player: User) -> Game:
    return start_solo_game(
        player=player,
        game_rules=rules.Rules(max_rounds=1),
        level="easy",
        kind=Kind.GUIDED,
        deals={1: DEAL},
    )
