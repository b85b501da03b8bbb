"""The dialog over the table that asks how to score a moon, or shows a round's or game's result."""

from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.live.render.scene import Scene
from games.models import Cause, Status
from games.presenters import presenter_for
from games.presenters.cards import Took, took
from games.presenters.sides import sides_of
from games.rules import Board, Moon, story
from games.rules.messages.message import Message
from games.services.duplicate import daily
from games.services.duplicate.challenges import can_be_sent
from games.services.results.placing import final_places
from games.words import Voice, listed, number, say, signed

from .base import Region, cached_template, render_cached
from .controls import sit_out_label
from .seats import has_long_word

_MOON_LABELS = {
    Moon.OTHERS_ADD: gettext_lazy("Add %(points)s to the others"),
    Moon.SHOOTER_SUBTRACTS: gettext_lazy("Subtract %(points)s from mine"),
}
_SIDE_MOON_LABELS = {
    Moon.OTHERS_ADD: gettext_lazy("Add %(points)s to our opponents"),
    Moon.SHOOTER_SUBTRACTS: gettext_lazy("Subtract %(points)s from ours"),
}
_WHY_NO_RESULT = {
    Cause.PLAYER.value: gettext_lazy("The last player left the table."),
    Cause.AWAY.value: gettext_lazy("Everyone was away."),
    Cause.EXPIRED.value: gettext_lazy("Nobody came back to it in time."),
    Cause.ADMIN.value: gettext_lazy("An administrator ended it."),
    Cause.ORGANISER.value: gettext_lazy("An organiser of the club ended it."),
}


class Player(NamedTuple):
    name: str
    face: str
    is_computer: bool

    @property
    def wide(self) -> bool:
        return has_long_word(self.name)


class Row(NamedTuple):
    """One row of the score dialog: a player, or a team of partners."""

    players: tuple[Player, ...]
    letter: str
    is_you: bool
    took: Took
    change: str
    total: str
    place: int
    shows_place: bool
    out: bool

    @property
    def html(self) -> SafeString:
        """The row's HTML, cached because most rows are the same for every viewer."""
        return render_cached("table/_sheet_row.html", self)


class MoonOption(NamedTuple):
    value: str
    label: str
    totals: tuple[tuple[str, str], ...]
    outcome: str


class Ending(NamedTuple):
    token: str
    again: str  # the button's label; nothing for a spectator
    rematch: str  # a sentence on the state of the rematch
    played: bool
    reviewable: bool
    rated: bool
    day: str  # of a daily deal
    won: bool
    club: str | None  # its slug
    challenge: str  # "offer" to send one, or "taken" for a game that answers one
    by_turns: bool
    guided: bool
    has_company: bool  # the viewer sat with other people
    counts: bool  # in the viewer's statistics and milestones


class Review(NamedTuple):
    """The placeholder in the score dialog into which the page loads the viewer's review."""

    token: str
    of_round: bool  # its costliest decision, and not only the game's accuracy


class Sheet(NamedTuple):
    eyebrow: str
    title: str
    notes: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    total_heading: str = ""
    options: tuple[MoonOption, ...] = ()
    can_continue: bool = False
    lists_awaited: bool = False  # the page fills in their names, and removes a pressed Continue
    timed: bool = False
    sit_out: str = ""
    ending: Ending | None = None
    review: Review | None = None


def sheet(scene: Scene) -> Sheet | None:
    if scene.phase not in ("moon", "score", "over"):
        return None
    voice = Voice(scene.names, scene.seat.index if scene.seat else None)
    if scene.game.status == Status.ABANDONED:
        return _no_result(scene)
    if scene.board is None or (scene.unwatched and scene.game.is_open):
        return None
    build = {"moon": _moon_choice, "score": _round_score, "over": _result}[scene.phase]
    return build(scene, scene.board, voice)


def _moon_choice(scene: Scene, board: Board, voice: Voice) -> Sheet:
    assert board.shooter is not None
    presenter, eyebrow = presenter_for(scene.rules), _round_name(scene)
    title = presenter.sentence(Message("moon", seat=board.shooter), voice)
    if not scene.own_turn:
        choosing = _("%(name)s is choosing how to score it.") % {"name": scene.names[board.shooter]}
        return Sheet(eyebrow, title, (choosing,))
    you = pgettext("beside the reader's total", "You")
    names = [you if seat is scene.seat else seat.name for seat in scene.seats]
    sides, options = sides_of(scene.rules, names), []
    for choice, label in (_SIDE_MOON_LABELS if scene.rules.partners else _MOON_LABELS).items():
        result = scene.standing.settle(board, choice)
        after, events = result.after, tuple(result.events(scene.standing, board))
        totals = tuple((side.name, number(side.of(after.totals))) for side in sides)
        outcome = _("The game goes on.")
        if after.over:
            places = final_places(after.places, scene.forfeits, scene.rules.sides)
            winners = tuple(seat for seat, place in enumerate(places) if place == 1)
            outcome = (
                say(Message("would_win", seats=winners), voice) if winners else _("Nobody wins")
            )
        elif tie := _sentences(scene, events, "playing_off", voice):
            (outcome,) = tie
        outcome = " ".join((*_sentences(scene, events, "halved", voice), outcome))
        points = next(event["points"] for event in events if event.code == f"moon_{choice}")
        options.append(MoonOption(choice, label % {"points": points}, totals, outcome))
    how = _("Choose how to score it. These are the totals that each way gives.")
    notes = (*_sentences(scene, events, "sun", voice), how)
    return Sheet(eyebrow, title, notes, options=tuple(options), timed=_is_timed(scene))


def _is_timed(scene: Scene) -> bool:
    return scene.game.has_clocks or scene.game.by_turns


def _sentences(
    scene: Scene, events: tuple[Message, ...], code: str, voice: Voice
) -> tuple[str, ...]:
    return presenter_for(scene.rules).tell((e for e in events if e.code == code), voice)


def _round_score(scene: Scene, board: Board, voice: Voice) -> Sheet:
    game, presenter = scene.game, presenter_for(scene.rules)
    return Sheet(
        eyebrow=_round_name(scene),
        title=presenter.headline(scene.standing, scene.results[-1], voice),
        notes=_story(scene, board, voice),
        rows=_rows(scene, board),
        total_heading=str(presenter.total_heading),
        can_continue=scene.seat is not None and scene.seat.played_by_person,
        lists_awaited=not game.by_turns,
        timed=_is_timed(scene) and game.status == Status.PLAYING,
        sit_out=sit_out_label(scene),
        review=_review(scene),
    )


def _result(scene: Scene, board: Board, voice: Voice) -> Sheet:
    after, presenter = scene.results[-1].after, presenter_for(scene.rules)
    winners = tuple(seat.index for seat in scene.seats if seat.place == 1)
    notes = (*_forfeits(scene), say(after.why_over(), voice), *_story(scene, board, voice))
    if daily.is_late(scene.game, scene.day):
        notes = (_("It was finished after its day was over, so it takes no place."), *notes)
    won = Message("game_won", seats=winners)
    return Sheet(
        eyebrow=_("Game over"),
        title=presenter.sentence(won, voice) if winners else _("Nobody wins"),
        notes=notes,
        rows=tuple(sorted(_rows(scene, board), key=lambda row: row.place)),
        total_heading=str(presenter.total_heading),
        ending=_ending(scene, won=voice.viewer in winners),
        review=_review(scene),
    )


def _forfeits(scene: Scene) -> Iterator[str]:
    # A computer forfeits with its partner, so it need not have taken over from anyone.
    lost_sides = [
        side
        for side in sides_of(scene.rules, scene.names)
        if side.letter and all(scene.seats[index].forfeited for index in side.seats)
    ]
    for side in lost_sides:
        words = _("A computer stood in on the side of %(names)s, so that side is placed last.")
        yield words % {"names": side.name}
    for seat in scene.seats:
        if seat.forfeited and scene.seat and seat.index == scene.seat.index:
            yield _("A computer played most of this game for you, so it earns you nothing.")
        elif seat.forfeited and seat.player_id:
            yield _(
                "A computer played most of this game for %(name)s, so it earns them nothing."
            ) % {"name": seat.name}
        elif seat.forfeited and not any(seat.index in side.seats for side in lost_sides):
            yield _("%(name)s took over from someone who left, and so is placed last.") % {
                "name": seat.name
            }


def _review(scene: Scene) -> Review | None:
    game = scene.game
    if scene.seat is None or not settings.HEARTS_AUTO_REVIEW:
        return None
    of_round = game.policy.reviewed and scene.standing.still_in[scene.seat.index]
    return Review(game.token, of_round) if of_round or not game.is_open else None


def _round_name(scene: Scene) -> str:
    return _("Round %(number)s") % {"number": scene.game.round_number}


def _story(scene: Scene, board: Board, voice: Voice) -> tuple[str, ...]:
    before = scene.standing
    events = (*story.of_deal(before), *story.of_ending(before, board, scene.results[-1]))
    return presenter_for(scene.rules).tell(events, voice)


def _no_result(scene: Scene) -> Sheet:
    game, ending = scene.game, _ending(scene, won=False)
    why = str(_WHY_NO_RESULT[game.cause])
    if game.started_at is None:
        return Sheet(game.title, _("This table has closed"), (why,), ending=ending)
    if game.cause == Cause.PLAYER and not game.policy.shared:
        why = _("The game was given up.")
    if game.is_rated_solo and game.cause != Cause.ADMIN:
        title = _("Rated as last place")
        return Sheet(_("Game over"), title, (why,), ending=ending, review=_review(scene))
    return Sheet(_("Game over"), _("Ended without a result"), (why,), ending=ending)


def _ending(scene: Scene, *, won: bool) -> Ending:
    game = scene.game
    is_attempt = game.policy.contest or game.policy.duplicate
    again, news = _rematch(scene) if game.policy.shared else (_("Play again"), "")
    if game.policy.lesson:
        again = _("Play a full game")
    return Ending(
        token=game.token,
        again=again if scene.seat else "",
        rematch=news,
        played=bool(scene.results),
        reviewable=bool(scene.results) and not (is_attempt and game.status == Status.ABANDONED),
        rated=game.rated,
        day=scene.day.date.isoformat() if scene.day else "",
        won=won,
        club=game.club_id,
        challenge=_challenge(scene),
        by_turns=game.by_turns and scene.seat is not None,
        guided=game.policy.guided,
        has_company=bool(scene.seat) and len(scene.people) > 1,
        counts=scene.seat is not None and game.is_counted,
    )


def _challenge(scene: Scene) -> str:
    game, player_id = scene.game, scene.seat.player_id if scene.seat else None
    if player_id and game.policy.duplicate and not game.policy.shared:
        return "taken"
    return "offer" if can_be_sent(game, player_id) else ""


def _rematch(scene: Scene) -> tuple[str, str]:
    """The rematch button's label, and a sentence on the state of the rematch."""
    rematch, own_id = scene.rematch, scene.seat.player_id if scene.seat else None
    if rematch is None or own_id is None:
        return _("Rematch"), ""
    if own_id in dict(rematch.waiting):
        return _("Go to the rematch"), _("You have a seat at the rematch.")
    if own_id not in rematch.open_to:
        return _("Play again"), ""
    if rematch.started:
        return _("Join the rematch"), _("The rematch has begun. You can take a computer’s seat.")
    names = [name for each, name in rematch.waiting if not scene.has_blocked(each)]
    wanted = ngettext("%(names)s wants a rematch.", "%(names)s want a rematch.", len(names))
    return _("Rematch"), wanted % {"names": listed(names)} if names else ""


def _rows(scene: Scene, board: Board) -> tuple[Row, ...]:
    result, rows = scene.results[-1], []
    changes, after = result.changes(scene.standing), result.after
    for side in sides_of(scene.rules, scene.names):
        seats = [scene.seats[index] for index in side.seats]
        rows.append(
            Row(
                players=tuple(Player(s.name, s.face, s.player_id is None) for s in seats),
                letter=side.letter,
                is_you=any(seat is scene.seat for seat in seats),
                took=took(scene.rules, [card for s in side.seats for card in board.taken[s]]),
                change=signed(side.of(changes)),
                total=number(side.of(after.totals)),
                place=min(seat.place or after.places[seat.index] for seat in seats),
                shows_place=scene.phase == "over",
                out=not after.still_in[side.seats[0]],
            )
        )
    return tuple(rows)


REGIONS = (Region("sheet", cached_template("table/_sheet.html"), sheet),)
