"""The guided hand: one round on a set deal, in which each rule soon comes up."""

from accounts.models import User
from games import rules
from games.models import Game, Kind, read_hands

from .solo import start_solo_game

# The learner has an obvious pass, the opening lead, and a short suit to run out of.
DEAL = read_hands(
    "2C 6C TC KC 4D 9D 3S 7S KS AS 4H 9H AH/"
    "3C 8C QC 2D 7D JD KD 2S 9S JS 2H 7H JH/"
    "4C 9C AC 3D 8D QD 4S 6S TS QS 3H 8H QH/"
    "5C 7C JC 5D 6D TD AD 5S 8S 5H 6H TH KH"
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
