"""The parts of a multiplayer game's page: the waiting room, the list of players and the chat."""

from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from games.live.render.scene import Scene
from games.models import MOVE_HOURS, Game, Status
from games.presenters import Presenter, presenter_for
from games.presenters.sides import side_letter
from games.services.modes import bot_seats, claims, rooms
from games.services.modes.room_clocks import CLOCK_FACTORS, clock_seconds
from games.services.play import chat
from games.services.results import ratings
from games.words import listed
from games.words.notes import chat_line
from games.words.rules import clocks, level_name, time_limit

from .base import Region, cached_template

DEAL_FOR = {
    3: gettext_lazy("Deal for three"),
    4: gettext_lazy("Deal for four"),
    5: gettext_lazy("Deal for five"),
    6: gettext_lazy("Deal for six"),
}

SEATS_FOR = {4: gettext_lazy("Four seats"), 6: gettext_lazy("Six seats")}


class Offer(NamedTuple):
    action: str
    seats: int
    label: str
    newcomers: str  # the names of those to whom it gives a seat


class Place(NamedTuple):
    seat: int
    next_seat: int
    side: str  # its letter, among partners
    partner_seat: int
    name: str
    face: str
    person_id: int | None
    is_bot: bool
    is_you: bool
    is_host: bool
    absence: str
    muted: bool
    blocked: bool
    lendable: bool
    may_claim: bool


class Phrases(NamedTuple):
    groups: tuple[tuple[str, ...], ...]
    only: bool  # partners may not type now
    table_talk: bool | None  # for the host who may change it


class Room(NamedTuple):
    title: str
    public: bool
    rematch: bool
    can_be_rated: bool
    rated: tuple[str, ...]
    places: tuple[Place, ...]
    waitlist: tuple[tuple[int, str, str], ...]
    offer: Offer | None
    level: str
    seated: bool
    hosting: bool
    host: str
    presenter: Presenter
    rules: tuple[str, ...]  # those that are not the presenter's `differences`
    by_turns: bool
    may_start: bool
    time_limit: str
    time_limits: tuple[tuple[str, str], ...]  # the host's choices, as values and labels
    seat_for_bot: int | None  # the one that the host can give to a bot
    shared_hands: tuple[str, ...]

    @property
    def free_seats(self) -> int:
        return sum(place.person_id is None for place in self.places)

    @property
    def sides(self) -> tuple[tuple[Place, ...], ...]:
        letters = sorted({place.side for place in self.places} - {""})
        return tuple(tuple(each for each in self.places if each.side == side) for side in letters)

    @property
    def has_listed_limit(self) -> bool:
        """Whether the room's time limit is among those offered. Site settings may have changed."""
        return any(label == self.time_limit for _, label in self.time_limits)


class People(NamedTuple):
    places: tuple[Place, ...]
    level: str
    seated: bool
    hosting: bool
    may_remove: bool
    shared_hands: tuple[str, ...]


class Line(NamedTuple):
    number: int
    author: str
    face: str
    text: str
    own: bool


def _places(scene: Scene) -> tuple[Place, ...]:
    own, started = scene.seat, scene.game.status != Status.WAITING
    by_turns, rules = scene.game.by_turns, scene.game.rules
    return tuple(
        Place(
            seat=seat.index,
            next_seat=(seat.index + 1) % len(scene.seats),
            side=side_letter(rules, seat.index),
            partner_seat=(seat.index + rules.seats // 2) % rules.seats,
            name=seat.name,
            face=seat.face,
            person_id=seat.player_id,
            is_bot=seat.is_bot,
            is_you=seat is own,
            is_host=seat.player_id is not None and seat.player_id == scene.game.host_id,
            absence="" if seat is own or not scene.game.is_open else str(seat.absence),
            muted=scene.has_muted(seat.player_id),
            blocked=scene.has_blocked(seat.player_id),
            lendable=started and seat.has_person and seat.played_by_person and not by_turns,
            may_claim=seat is not own and not by_turns and claims.can_be_claimed(scene.game, seat),
        )
        for seat in scene.seats
    )


def _shared_hands(scene: Scene) -> tuple[str, ...]:
    """The names in each group of players who can share their hands through one person's bots."""
    groups = bot_seats.under_one_owner(scene.seats)
    return tuple(listed(seat.name for seat in group) for group in groups)


def _offer(scene: Scene) -> Offer | None:
    """Return the offer to the host to resize the table for the people who have come, if any."""
    gathered = sum(seat.player_id is not None for seat in scene.seats) + len(scene.waitlist)
    rules, newcomers = scene.game.rules, listed(each.name for each in scene.waitlist)
    if not scene.is_host or gathered == rules.seats:
        return None
    if rules.partners:  # no deal yet, since the sides change
        fitting = [each for each in rules.possible_seats if each >= gathered]
        if fitting and (scene.waitlist or fitting[0] == gathered):
            return Offer("resize", fitting[0], str(SEATS_FOR[fitting[0]]), newcomers)
    elif gathered in rules.possible_seats:
        return Offer("start_for", gathered, str(DEAL_FOR[gathered]), newcomers)
    return None


def _time_limits(game: Game) -> tuple[tuple[str, str], ...]:
    if game.by_turns:
        return tuple((str(hours), time_limit(None, None, hours)) for hours in MOVE_HOURS)
    return tuple((name, clocks(*clock_seconds(name))) for name in CLOCK_FACTORS)


def room(scene: Scene) -> Room | None:
    game = scene.game
    if game.status != Status.WAITING:
        return None
    places, own_id = _places(scene), scene.seat.player_id if scene.seat else None
    presenter = presenter_for(game.rules)
    lines = presenter.common_lines
    if game.policy.hosted:
        words = (
            gettext("%(pace)s pace, with hints")
            if game.hints_allowed
            else gettext("%(pace)s pace, no hints")
        )
        lines += (words % {"pace": game.get_pace_display()},)
    free = next((place.seat for place in places if place.person_id is None), None)
    return Room(
        title=game.title,
        public=game.policy.listed,
        rematch=game.reserved,
        can_be_rated=ratings.can_be_rated(game),
        rated=tuple(seat.name for seat in ratings.seats_to_rate(game, scene.seats)),
        places=places,
        waitlist=tuple((each.pk, each.name, each.face) for each in scene.waitlist),
        offer=_offer(scene),
        level=level_name(game.level),
        seated=scene.seat is not None,
        hosting=scene.is_host,
        host=next((place.name for place in places if place.is_host), ""),
        presenter=presenter,
        rules=lines,
        by_turns=game.by_turns,
        may_start=own_id is not None and rooms.may_start(game, scene.seats, own_id),
        time_limit=time_limit(game.card_seconds, game.pass_seconds, game.move_hours),
        time_limits=_time_limits(game) if scene.is_host and game.policy.hosted else (),
        seat_for_bot=free if scene.is_host and game.policy.by_code else None,
        shared_hands=_shared_hands(scene),
    )


def people(scene: Scene) -> People | None:
    if not scene.game.policy.shared:
        return None
    hosting = scene.is_host and scene.game.is_open
    level, seated = level_name(scene.game.level), scene.seat is not None
    return People(
        _places(scene), level, seated, hosting, scene.game.policy.by_code, _shared_hands(scene)
    )


def chat_log(scene: Scene) -> tuple[Line, ...]:
    own_id = scene.seat.player_id if scene.seat else None
    return tuple(
        Line(line.number, line.author, line.face, chat_line(line.text), line.author_id == own_id)
        for line in scene.chat
        if not (scene.has_muted(line.author_id) or scene.has_blocked(line.author_id))
    )


def phrases(scene: Scene) -> Phrases | None:
    game = scene.game
    if not (scene.seat and game.policy.shared):
        return None
    may_change = game.rules.partners and game.policy.by_code and game.is_open and scene.is_host
    return Phrases(
        (chat.PHRASES, chat.EMOTES),
        only=chat.forbids_table_talk(game, scene.phase),
        table_talk=game.table_talk if may_change else None,
    )


REGIONS = (
    Region("room", cached_template("room/_room.html"), room),
    Region("people", cached_template("room/_people.html"), people),
    Region("chat", cached_template("room/_chat_log.html"), chat_log),
    Region("phrases", cached_template("room/_phrases.html"), phrases),
)
