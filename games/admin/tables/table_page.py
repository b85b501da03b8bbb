"""Context for a table's admin page. It reads no deal, move or hint, so it leaks no card."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext

from games.models import ChipEntry, EndReason, EntryKind, Game
from games.presenters import PRESENTERS, Presenter, presenter_for
from games.rules import HeartsError, opening_standing
from games.services.core import access
from games.services.core.access import duplicate_seals
from games.words import Voice, explain
from games.words.rules import clocks, level_name

CHAT_LINES = 200
EARLY_ENDINGS = (EndReason.LEFT, EndReason.AWAY, EndReason.REMOVED, EndReason.MOVED)


def table_page(game: Game, viewer_id: int | None) -> dict[str, Any]:
    # Even a round's scores say something of cards that others have yet to play.
    sealed, seats = duplicate_seals.is_sealed(game), game.seats.all()
    presenter = PRESENTERS.get(game.variant, Presenter)  # the stored rules may be damaged
    chat = game.chat.select_related("author").reverse()[:CHAT_LINES]
    return {
        "seats": seats,
        "left": game.participants.filter(ending__in=EARLY_ENDINGS)
        .select_related("player")
        .order_by("ended_at"),
        "rules": _rules(game),
        "sealed": sealed,
        "rounds_heading": presenter.rounds_heading,
        "rounds": () if sealed else _rounds(game, presenter.stored_figures),
        "ledger": _ledger(game, len(seats)),
        "chat": list(chat)[::-1],
        "chat_lines": CHAT_LINES,
        "may_watch": access.may_watch(game, viewer_id),
    }


def _rules(game: Game) -> list[str]:
    try:
        lines = presenter_for(game.rules).rule_lines
    except HeartsError as error:
        return [gettext("The stored rules cannot be read: %(cause)s") % {"cause": explain(error)}]
    return [
        *lines,
        *_sides(game),
        gettext("By turns, %(time)s for a move") % {"time": game.get_move_hours_display()}
        if game.by_turns
        else clocks(game.card_seconds, game.pass_seconds),
        gettext("%(level)s computers. Pace: %(pace)s")
        % {"level": level_name(game.level), "pace": game.get_pace_display()},
        gettext("Hints are allowed") if game.hints_allowed else gettext("No hints"),
        *([gettext("Played with the coach")] if game.used_coach else []),
    ]


def _sides(game: Game) -> Iterator[str]:
    if not game.rules.partners:
        return
    seats = game.seats.all()
    sides = (" & ".join(str(seats[index].name) for index in side) for side in game.rules.sides)
    yield gettext("Sides: %(sides)s") % {"sides": ", ".join(sides)}
    if game.table_talk:
        yield gettext("Partners may type during a round.")


def _rounds(game: Game, figures: str) -> list[dict[str, Any]]:
    stored = list(game.rounds.order_by("number").values_list("number", "result"))
    notes = _notes(game, [result for _, result in stored if result])
    return [
        {"number": number, "figures": result and result.get(figures), "notes": next(notes, ())}
        for number, result in stored
    ]


def _notes(game: Game, results: list[dict[str, Any]]) -> Iterator[tuple[str, ...]]:
    """Yield each scored round's notes on house rules, and stop if a stored result is damaged."""
    with suppress(HeartsError, LookupError, TypeError, ValueError):
        presenter, before = presenter_for(game.rules), opening_standing(game.rules)
        voice = Voice([seat.name for seat in game.seats.all()])
        for result in results:
            yield presenter.house_rule_notes(before, result, voice)
            before = before.after(result)


def _ledger(game: Game, seats: int) -> list[dict[str, Any]]:
    """Return the rows of a chip game's ledger: two for each round, its antes and its payouts.

    Each row has the chips by seat, and the size of the pool afterwards.
    """
    entries = ChipEntry.objects.filter(pool__game=game)
    lines: dict[tuple[int, str], dict[str, Any]] = {}
    pool = 0
    for number, kind, seat, chips in entries.values_list("round__number", "kind", "seat", "chips"):
        empty = {"round": number, "is_payout": kind == EntryKind.PAYOUT, "chips": [0] * seats}
        line = lines.setdefault((number, kind), empty)
        line["chips"][seat] = chips if line["is_payout"] else -chips
        line["pool"] = pool = pool - line["chips"][seat]
    return list(lines.values())
