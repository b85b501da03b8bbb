"""Prepares every position of a finished round (its frames) for the step-by-step replay."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext, gettext_lazy

from games import rules
from games.bots.review.judging import THE_PASS, position
from games.presenters import presenter_for
from games.rules import Cards, Direction, story
from games.rules.messages.message import Message
from games.services.archive.finished_rounds import FinishedRound
from games.words import Voice
from games.words.cards import SIGNS

from .place import written_position

_SUIT_ORDER = "CDSH"  # as at the table: black and red alternate
_PASSES = {  # a title and a caption
    Direction.LEFT: (
        gettext_lazy("Pass left"),
        gettext_lazy("The deal. Each seat passes its three gold cards left."),
    ),
    Direction.ACROSS: (
        gettext_lazy("Pass across"),
        gettext_lazy("The deal. Each seat passes its three gold cards across."),
    ),
    Direction.RIGHT: (
        gettext_lazy("Pass right"),
        gettext_lazy("The deal. Each seat passes its three gold cards right."),
    ),
}


class Plate(NamedTuple):
    taken: str
    voids: str


class Frame(NamedTuple):
    at: str
    title: str
    caption: str
    active: int | None
    hands: list[list[str]]
    trick: list[tuple[int, str]]
    taker: int | None
    plates: list[Plate]
    mark: str = ""  # what became of the cards in `marked`
    marked: Sequence[str] = ()

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"plates": [plate._asdict() for plate in self.plates]}


def frames_of(played: FinishedRound, names: Sequence[str]) -> list[Frame]:
    """Build a round's replay frames: one before each card, and one at the end."""
    round_, before = played.round, played.standing
    frames = [_passing(round_)] if round_.direction else []
    now = position(round_, 0)
    news: list[Message] = []
    for event in story.of_round(before, round_):
        if event.code != "played":
            news.append(event)
            continue
        frames.append(_playing(now, news, names))
        follows = now.board and now.board.trick.cards
        news = [event if follows else Message("led", **event.params)]
        now = now.play(event["seat"], event["card"])
    # The scoring tells of a moon itself.
    ending = _playing(now, [event for event in news if event.code != "moon"], names)
    scores = presenter_for(round_.rules).scores_in_words(before, played.result, names)
    caption = f"{ending.caption} {scores}".strip()
    return [*frames, ending._replace(title=gettext("Round over"), caption=caption)]


def shown_hand(frame: Frame, seat: int, known: set[str] | None) -> list[str | None]:
    """A hand's card codes, with None for each hidden card. Known cards come last."""
    if known is None:
        return [*frame.hands[seat]]
    faces = [code for code in frame.hands[seat] if code in known]
    return [*[None] * (len(frame.hands[seat]) - len(faces)), *faces]


def codes(cards: Cards) -> list[str]:
    return [card.code for card in sorted(cards, key=lambda c: (_SUIT_ORDER.index(c.suit), c.rank))]


def _passing(round_: rules.Round) -> Frame:
    title, caption = _PASSES[round_.direction]
    if round_.giver(0) in round_.rules.side_of(0):
        caption = gettext_lazy("The deal. Each seat passes its three gold cards to its partner.")
    return Frame(
        at=written_position(THE_PASS),
        title=str(title),
        caption=str(caption),
        active=None,
        hands=[codes(hand) for hand in round_.dealt],
        trick=[],
        taker=None,
        plates=[Plate("", "")] * round_.rules.seats,
        mark="passed",
        marked=[card.code for cards in round_.passes for card in cards],
    )


def _playing(round_: rules.Round, news: list[Message], names: Sequence[str]) -> Frame:
    board, presenter = round_.board, presenter_for(round_.rules)
    assert board is not None
    # A finished trick stays on the table until the next card is led.
    complete = bool(board.tricks) and not board.trick.cards
    trick, done = board.tricks[-1] if complete else board.trick, len(board.tricks)
    title = gettext("After trick %(number)s") if complete else gettext("Trick %(number)s")
    caption = [*presenter.recap(news, Voice(names))]
    if not complete:
        due = gettext("%(name)s to play.") if trick.cards else gettext("%(name)s leads.")
        caption.append(due % {"name": names[board.to_move]})
    frame = Frame(
        at=written_position(board.cards_played),
        title=title % {"number": done if complete else done + 1},
        caption=" ".join(caption),
        active=None if board.finished else board.to_move,
        hands=[codes(hand) for hand in round_.hands],
        trick=[(seat, card.code) for seat, card in trick.by_seat()],
        taker=trick.winner if complete else None,
        plates=[
            Plate(
                presenter.taken_figure(points, alone=True) if taken else "",
                _lacking(voids),
            )
            for taken, points, voids in zip(board.taken, board.points, board.voids, strict=True)
        ],
    )
    if board.cards_played or not round_.direction:
        return frame
    received = [card.code for cards in round_.passes for card in cards]
    return frame._replace(mark="received", marked=received)


def _lacking(voids: frozenset[rules.Suit]) -> str:
    signs = "".join(SIGNS[suit] for suit in sorted(voids))
    return signs and gettext("no %(suits)s") % {"suits": signs}
