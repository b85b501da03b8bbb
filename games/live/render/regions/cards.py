"""The viewer's hand, the trick, and the trick before it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.bots.reasons import cards_named
from games.live.render.scene import Scene
from games.presenters import presenter_for
from games.presenters.cards import unusual_values
from games.rules import Card, Cards, Rules, SeatView, Suit, Trick
from games.rules.messages.message import Message
from games.services.modes import guided
from games.services.play import hints
from games.words import Voice, say
from games.words.cards import card_label
from games.words.rules import MARKS

from .base import Changes, Region, fill_placeholder, render_cached
from .coach import panel
from .guided import lesson_for_turn

# Black and red alternate, also in a hand that was dealt none of a suit.
_SUIT_ORDER = "CDSH"
_SUIT_ORDER_WITHOUT = {Suit.DIAMONDS: "CHSD", Suit.SPADES: "DCHS"}


class HeldCard(NamedTuple):
    card: Card
    value: int | None  # if it is unusual
    enabled: bool
    objection: Message | None
    mark: str  # "passed", "received" or nothing
    hinted: bool
    named: bool  # mentioned by a hint or the coach
    picking: bool  # cards are being picked for the pass

    @property
    def refusal(self) -> str:
        return say(self.objection) if self.objection else ""

    @property
    def label(self) -> str:
        marks = [self.mark, "suggested" * self.hinted]
        name = card_label(self.card, self.value)
        return ", ".join([name, *(str(MARKS[mark]) for mark in marks if mark)])


class Play(NamedTuple):
    seat: int
    card: Card
    value: int | None  # if it is unusual
    name: str


class TakenTrick(NamedTuple):
    plays: tuple[Play, ...]
    taker: int
    points: int
    rules: Rules

    @property
    def summary(self) -> str:
        gathered = Message("gathered", seat=self.taker, points=self.points)
        names = [play.name for play in sorted(self.plays)]
        return " ".join(presenter_for(self.rules).tell([gathered], Voice(names)))


def hand(scene: Scene) -> tuple[HeldCard, ...] | None:
    view, phase = scene.view, scene.phase
    if view is None or phase not in ("pass", "play"):
        return None
    hinted = _hinted(scene, view) if scene.own_turn else ()
    return held_cards(view, own_turn=scene.own_turn, hinted=hinted, named=_named(scene, view))


def held_cards(
    view: SeatView, *, own_turn: bool, hinted: Cards = (), named: Cards = ()
) -> tuple[HeldCard, ...]:
    played, picking = _played_by(view), view.board is None
    judge = view.board if own_turn else None
    mark, marked = ("passed", view.passed) if picking else ("received", view.received)
    order = _suit_order((*view.hand, *played))
    cards, values = [], unusual_values(view.rules)
    for card in sorted(view.hand, key=lambda card: order.index(card.suit)):
        objection = judge.objection(view.hand, card) if judge else None
        own_mark = mark if not played and card in marked else ""
        enabled = own_turn and not objection
        marks = (own_mark, card in hinted, card in named)
        cards.append(HeldCard(card, values.get(card), enabled, objection, *marks, picking))
    return tuple(cards)


def _played_by(view: SeatView) -> Cards:
    if view.board is None:
        return ()
    seats, tricks = view.rules.seats, (*view.board.tricks, view.board.trick)
    places = ((trick.cards, (view.seat - trick.leader) % seats) for trick in tricks)
    return tuple(cards[place] for cards, place in places if place < len(cards))


def _suit_order(cards: Cards) -> str:
    """Return the left-to-right order of suits for a hand.

    Include the cards already played, so that the order holds for the round.
    """
    suits = {card.suit for card in cards}
    lacking = (order for suit, order in _SUIT_ORDER_WITHOUT.items() if suit not in suits)
    return next(lacking, _SUIT_ORDER)


def _hinted(scene: Scene, view: SeatView) -> Cards:
    if scene.seat and (hint := hints.current_hint(scene.seat, view)):
        return hint[0]
    if not scene.game.policy.guided:
        return ()
    if view.board is None:
        return guided.SUGGESTED_PASS
    advised = lesson_for_turn(view, view.board).card
    return () if advised is None else (advised,)


def _named(scene: Scene, view: SeatView) -> Cards:
    if scene.seat and scene.own_turn and (hint := hints.current_hint(scene.seat, view)):
        return cards_named(hint[1])
    shown = panel(scene)
    return shown.named if shown else ()


def trick(scene: Scene) -> tuple[Play, ...]:
    played = scene.board.trick.by_seat() if scene.board and scene.phase == "play" else ()
    values = unusual_values(scene.rules)
    return tuple(
        Play(seat, card, values.get(card), scene.seats[seat].name) for seat, card in played
    )


def last_trick(scene: Scene) -> TakenTrick | None:
    if not scene.board or not scene.board.tricks:
        return None
    return taken_trick(scene.board.tricks[-1], scene.names, scene.rules)


def taken_trick(taken: Trick, names: Sequence[str], rules: Rules) -> TakenTrick:
    values = unusual_values(rules)
    plays = tuple(Play(seat, card, values.get(card), names[seat]) for seat, card in taken.by_seat())
    return TakenTrick(plays, taken.winner, sum(map(rules.value, taken.cards)), rules)


def card_values(scene: Scene) -> tuple[tuple[Card, int], ...]:
    return tuple(unusual_values(scene.rules).items())


def _hand_card(card: HeldCard, language: str) -> SafeString:
    return render_cached("table/_hand_card.html", card, language)


def _trick_card(play: Play, language: str) -> SafeString:
    return fill_placeholder("table/_trick_card.html", play._replace(name=""), play.name, language)


REGIONS = (
    Region("hand", "table/_hand.html", hand, changes=Changes.WITH_OWN_TURN, render_item=_hand_card),
    Region("trick", "table/_trick.html", trick, public=True, render_item=_trick_card),
    Region("last_trick", "table/_last_trick.html", last_trick, public=True),
    Region(
        "card_values",
        "table/_card_values.html",
        card_values,
        public=True,
        changes=Changes.OTHERWISE,
    ),
)
