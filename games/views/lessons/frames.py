"""Frames for a lesson's table, in the form that a game's socket sends, made of the same regions."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext

from games.lessons.playout import LEVEL, play_out
from games.lessons.position import LEARNER, Position
from games.live.render.cards import Hand, codes, hand_of, last_trick, plays_of
from games.live.render.frames import Header, event_fields
from games.live.render.regions import REGIONS
from games.live.render.regions.base import render_cached
from games.live.render.regions.counter import Counter, counter_for
from games.live.render.regions.seats import Plate
from games.presenters import presenter_for
from games.presenters.sides import partner_of
from games.rules import Card, Cards, Round, SeatView, Trick, story
from games.services.core import timing

from . import panels
from .panels import Panel, Step

ONE_ROW = 7
"""A hand of up to this many cards takes one row on a phone, which leaves room for the counter."""
HURRIED = 0.4
"""The factor for every pause once the learner's trick is over."""

_REGIONS = {region.name: region for region in REGIONS}

Regions = dict[str, str]


class Frame(NamedTuple):
    wait: float  # seconds after the frame before it
    header: Header
    regions: Regions  # those that changed


class _Moment(NamedTuple):
    round: Round
    panel: Panel
    wait: float = 0
    events: tuple[dict[str, Any], ...] = ()
    hurry: float = 1
    own_turn: bool = False
    hinted: Cards = ()
    kept: Trick | None = None  # a finished trick that stays on the table


@dataclass(frozen=True)
class LessonTable:
    """The table at one position of a lesson. No frame has a card from another hand."""

    step: Step
    pace: float

    @property
    def position(self) -> Position:
        return self.step.position

    def question(self) -> tuple[Header, Regions]:
        moment = _Moment(self.position.round, panels.question(self.step), own_turn=True)
        return self._header(moment), self._regions(moment)

    def opening(self, *, hinted: bool) -> list[Frame]:
        """Set out the position, and play the cards of the trick that come before the learner's."""
        now, panel = self.position.round, panels.question(self.step, hinted=hinted)
        trick = now.board.trick.cards if now.board else ()
        start = now.rewound(now.board.cards_played - len(trick)) if now.board else now
        *moments, last = _Moment(start, panel), *self._playing(start, trick, panel)
        last = last._replace(own_turn=True, hinted=self.position.accepted[:1] if hinted else ())
        return self._frames([*moments, last], whole=True)

    def rest_of_trick(self, card: Card) -> list[Frame]:
        """Play a right answer and the rest of its trick, which then stays on the table."""
        now, panel = self.position.round, panels.right(self.step, card)
        if now.board is None:
            return self._frames([_Moment(self.position.after(card), panel)])
        cards = self._line(card)[: now.rules.seats - len(now.board.trick.cards)]
        *moments, last = self._playing(now, cards, panel)
        assert last.round.board is not None
        last = last._replace(events=last.events[:1], kept=last.round.board.tricks[-1])
        first, *others = *moments, last
        return self._frames([first._replace(wait=0), *others])

    def played_out(self, card: Card, *, again: bool = False) -> list[Frame]:
        """Play an answer and the rest of the round. With `again`, set out the position first."""
        now, panel = self.position.round, panels.watching(self.step, card)
        moments = [_Moment(now, panel)] if again else []
        if now.board is None:
            now = play_out(self.position, card).rewound(0)
            exchange = {
                "kind": "exchanged",
                "direction": now.rules.pass_offset(now.number),
                "passed": [each.code for each in now.passes[LEARNER]],
                "received": [each.code for each in now.received(LEARNER)],
            }
            moments.append(_Moment(now, panel, timing.COMPUTER_PAUSE, (exchange,)))
        first, *others = self._playing(now, self._line(card), panel)
        first = first._replace(wait=timing.EXCHANGE_PAUSE if moments else 0)
        moments += [first, *others]
        end = _Moment(moments[-1].round, panels.watched(self.step, card), timing.TRICK_PAUSE)
        return self._frames([*moments, end], whole=again)

    def ending(self, sheet: dict[str, Any]) -> list[Frame]:
        header = self._header(_Moment(self.position.round, Panel("")))
        regions: Regions = {"sheet": render_to_string("lessons/_sheet.html", sheet)}
        over: Header = {"phase": "over", "toAct": [], "hand": None, "trick": [], "whole": True}
        return [Frame(0, header | over, regions)]

    def _line(self, card: Card) -> Cards:
        """The cards played from the learner's decision to the end of the round."""
        now, end = self.position.round.board, play_out(self.position, card).board
        assert end is not None
        return end.plays[now.cards_played if now else 0 :]

    def _playing(self, now: Round, cards: Cards, panel: Panel) -> Iterator[_Moment]:
        wait, hurry = timing.COMPUTER_PAUSE, 1.0
        for card in cards:
            assert now.board is not None
            before, now = now.board, now.play(now.board.to_move, card)
            assert now.board is not None
            events = tuple(
                event_fields(event, now.rules, panels.names(), LEARNER)
                for event in story.of_card(before, card, now.board)
            )
            yield _Moment(now, panel, wait, events, hurry)
            if now.board.trick.cards:
                wait = timing.COMPUTER_PAUSE * hurry
            else:
                # A trick with points in it stays longer.
                points = sum(map(now.rules.value, now.board.tricks[-1].cards))
                wait, hurry = timing.TRICK_PAUSE * (1 if points else hurry), HURRIED

    def _frames(self, moments: list[_Moment], *, whole: bool = False) -> list[Frame]:
        frames, shown = [], Regions()
        for moment in moments:
            regions = self._regions(moment)
            changed = {name: html for name, html in regions.items() if shown.get(name) != html}
            header = self._header(moment) | {"whole": whole and not shown}
            frames.append(Frame(moment.wait * self.pace, header, changed))
            shown = regions
        return frames

    def _header(self, moment: _Moment) -> Header:
        board = moment.round.board
        played = board.cards_played - bool(moment.kept) if board else 0
        is_heavy = any(event.get("points") for event in moment.events)
        moving = [] if moment.kept or not board or board.finished else [board.to_move]
        return {
            # The third card of a pass is chosen with one tap, as a card is played.
            "phase": "play",
            "status": "lesson",
            "seats": moment.round.rules.seats,
            "seat": LEARNER,
            "position": self.step.number,
            "turn": f"{self.step.number}.{'play' if board else 'pass'}.0.{played}",
            "toAct": [LEARNER] if moment.own_turn else moving,
            "ownTurn": moment.own_turn,
            "hand": self._hand(moment),
            "lastTrick": last_trick(board),
            "trick": plays_of(moment.kept or board.trick) if board else [],
            "pace": self.pace * (1 if is_heavy else moment.hurry),
            "version": 0,
            "events": moment.events,
        }

    def _regions(self, moment: _Moment) -> Regions:
        position, rules = self.position, moment.round.rules
        view = SeatView.of(moment.round, position.standing, LEARNER)
        contents: dict[str, Hashable] = {
            "prompt": panels.prompt(view) if moment.own_turn else None,
            "counter": self._counter(view),
            "pool": presenter_for(rules).pool(position.standing, in_round=True),
            **{f"plate_{seat}": self._plate(view, seat) for seat in range(rules.seats)},
        }
        regions: Regions = {name: _REGIONS[name].render(each) for name, each in contents.items()}
        return regions | {
            "status": render_cached("lessons/_status.html", self.step),
            "panel": render_cached("lessons/_panel.html", moment.panel),
            "actions": render_cached("lessons/_actions.html", moment.panel.actions),
            "tools": render_cached("lessons/_tools.html", self.step),
        }

    def _counter(self, view: SeatView) -> Counter | None:
        asked = self.position.view
        if not self.step.lesson.has_counter or len(asked.hand) > ONE_ROW:
            return None
        # Voids shown later would add lines, and move the table during a play-out.
        voids = counter_for(asked, panels.names()).voids
        return counter_for(view, panels.names())._replace(voids=voids)

    def _hand(self, moment: _Moment) -> Hand:
        view = SeatView.of(moment.round, self.position.standing, LEARNER)
        hand = hand_of(view, own_turn=moment.own_turn, hinted=moment.hinted)
        if view.board is None:
            hand["passed"] = codes(view.passed or self.position.given)
            hand["refusals"] = dict.fromkeys(
                hand["passed"], gettext("This card is already in the pass")
            )
        return hand

    def _plate(self, view: SeatView, seat: int) -> Plate:
        names, partner = panels.names(), partner_of(view.rules, seat)
        return Plate(
            seat=seat,
            name=names[seat],
            face="",
            level="" if seat == LEARNER else LEVEL,
            absence="",
            by_computer=seat != LEARNER,
            total=view.standing.totals_in_play[seat],
            out=False,
            taken=view.board.taken[seat] if view.board else (),
            rules=view.rules,
            partner="" if partner is None else names[partner],
        )
