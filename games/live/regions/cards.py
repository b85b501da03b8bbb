"""The viewer's hand and the trick."""

from games.live.scene import Scene

from .base import Region


def hand(scene: Scene) -> tuple[tuple[str, bool], ...]:
    if scene.view is None:
        return ()
    open_cards = scene.view.hand if scene.phase == "pass" else scene.view.legal
    return tuple((card.code, scene.own_turn and card in open_cards) for card in scene.view.hand)


def trick(scene: Scene) -> tuple[tuple[int, str], ...]:
    plays = scene.board.trick.by_seat() if scene.board else ()
    return tuple((seat, card.code) for seat, card in plays)


REGIONS = (
    Region("hand", "table/_hand.html", hand),
    Region("trick", "table/_trick.html", trick, public=True),
)
