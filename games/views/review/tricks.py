"""Lays out a reviewed round as an HTML table, with one row for each trick."""

from typing import NamedTuple

from django.utils.translation import pgettext

from games import rules
from games.bots.review import judging
from games.presenters.cards import unusual_values
from games.services.archive.finished_rounds import FinishedRound
from games.words.cards import card_label, short_name

from .place import Place


class Play(NamedTuple):
    card: rules.Card
    text: str
    value: int | None  # if it is unusual
    place: Place  # the reviewed seat's card opens its decision, so all open the moment before
    leads: bool
    takes: bool
    is_mistake: bool

    @property
    def label(self) -> str:
        marks = {
            pgettext("after a card's name", "led"): self.leads,
            pgettext("after a card's name", "took the trick"): self.takes,
            pgettext("after a card's name", "a mistake"): self.is_mistake,
        }
        name = card_label(self.card, self.value)
        return ", ".join([name, *(mark for mark in marks if marks[mark])])


class TrickRow(NamedTuple):
    plays: list[Play]
    points: int


def trick_rows(
    played: FinishedRound, place: Place, findings: judging.Findings | None
) -> list[TrickRow]:
    board = played.round.board
    assert board is not None
    mistakes = {each.at for each in findings.decisions if each.cost} if findings else set()
    rows, values = [], unusual_values(board.rules)
    for index, trick in enumerate(board.tricks):
        plays = {
            seat: Play(
                card,
                short_name(card),
                values.get(card),
                place._replace(at=at),
                seat == trick.leader,
                seat == trick.winner,
                at in mistakes,
            )
            for at, (seat, card) in enumerate(trick.by_seat(), start=board.rules.seats * index)
        }
        points = sum(map(board.rules.value, trick.cards))
        rows.append(TrickRow([plays[seat] for seat in sorted(plays)], points))
    return rows
