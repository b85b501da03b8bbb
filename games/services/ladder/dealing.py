"""Choosing which bots play next, and starting their games.

A game is one deal. A bot plays it alone among computers of one level, or in a duel with another
owner's bot among Medium computers. Seats and the direction of the pass are drawn at random.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from secrets import SystemRandom

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import bot_presence
from accounts.services.bot_accounts import online_bots
from games.models import Kind, Participant, write_hands
from games.models.ladder.contests import DEALS_FOR_A_DUEL, LadderContest, LadderEntry
from games.models.ladder.deals import LadderDeal, LadderSeat
from games.rules import Direction, Rules
from games.services.core.deadlines import Task, next_deadline
from games.services.core.editing import edit_table
from games.services.core.reading import read_table
from games.services.play.dealing import start_game
from games.services.play.opening import create_table
from games.services.play.seating import occupy

from . import contests

DUEL_LEVEL = "medium"
MOVE_SECONDS = 15
# Bots are dealt in as soon as they are free, so two are free together only if one waits.
RIVAL_WAIT = timedelta(seconds=10)
# A deal that waits this long for its bot uses no CPU, so another may start in its place.
SLOW_MOVE = timedelta(seconds=2)
MOST_SLOW_DEALS = 24  # On an overloaded server, every bot looks slow.
# A program that exits after its practice games is still online for a while, and would forfeit.
REST_AFTER_PRACTICE = timedelta(seconds=bot_presence.GRACE_SECONDS + 10)
LONGEST_PRACTICE_GAME = timedelta(hours=1)  # bounds the search through a bot's games

_rng = SystemRandom()


def can_deal(*, at_once: int) -> bool:
    """Whether `deal` would start a game. It writes nothing."""
    return next(_next_tables(at_once), None) is not None


@transaction.atomic
def deal(*, at_once: int) -> str | None:
    """Start a game, unless the site is working on `at_once` deals. Return its token."""
    contests.lock()
    entries = next(_next_tables(at_once), None)
    return _start(entries) if entries else None


def _next_tables(at_once: int) -> Iterator[Sequence[LadderEntry]]:
    """Yield the bots of each table that could be started now, whoever has waited longest first."""
    contest = contests.open_contest() if contests.is_on() else None
    if contest is None or not _has_room(at_once):
        return
    now, online = timezone.now(), _online(contest)
    ready = [entry for entry in online if entry.ready_at <= now]
    busy = set(LadderSeat.objects.filter(margin=None).values_list("owner", flat=True))
    for entry in ready:
        if _owner_id(entry) in busy:
            continue
        rivals = _rivals(entry, ready)
        if free := [each for each in rivals if _owner_id(each) not in busy]:
            yield entry, _least_met(entry, free)
        elif rivals and entry.deals % DEALS_FOR_A_DUEL == 0 and now < entry.ready_at + RIVAL_WAIT:
            busy.add(_owner_id(entry))  # so that its owner's other bots wait too
        elif entry.deals < contest.deals_each:
            yield (entry,)


def _has_room(at_once: int) -> bool:
    """Whether fewer than `at_once` deals are unscored, apart from those that are held up."""
    unscored = LadderDeal.objects.filter(due_at__isnull=False)
    excess = unscored.count() - at_once
    if not 0 <= excess < MOST_SLOW_DEALS:
        return excess < 0
    idle = unscored.filter(game__ended_at=None, game__turn_from__lt=timezone.now() - SLOW_MOVE)
    return sum(map(_is_held_up, idle.values_list("game__token", flat=True))) > excess


def _is_held_up(token: str) -> bool:
    """Whether a game waits for a bot's move, or is paused or stuck."""
    deadline = next_deadline(read_table(token))
    return deadline is None or deadline.task is Task.TIMEOUT


def _is_practising() -> Exists:
    """A condition on bots: it is playing a game that it started itself, or has just ended one."""
    now = timezone.now()
    own = Participant.objects.filter(
        player=OuterRef("pk"), kind=Kind.COMPUTERS, joined_at__gt=now - LONGEST_PRACTICE_GAME
    )
    return Exists(own.filter(Q(ended_at=None) | Q(ended_at__gt=now - REST_AFTER_PRACTICE)))


def _online(contest: LadderContest) -> list[LadderEntry]:
    """Return an entry for each bot that takes part now. A newcomer's is not saved yet."""
    willing = online_bots().filter(ladder_opt_out=None, owner__is_active=True)
    bots = list(willing.exclude(_is_practising()).order_by("pk"))
    known = {entry.bot_id: entry for entry in contest.entries.filter(bot__in=bots)}
    entries = []
    for bot in bots:
        entry = known.get(bot.pk) or LadderEntry(ready_at=contest.started_at)
        entry.contest, entry.bot = contest, bot
        entries.append(entry)
    return sorted(entries, key=lambda entry: entry.ready_at)


def _rivals(entry: LadderEntry, others: Sequence[LadderEntry]) -> list[LadderEntry]:
    """Return other owners' bots that have a duel left, if `entry` is due for one."""
    most = entry.contest.duels_each
    if entry.duels >= min(entry.deals // DEALS_FOR_A_DUEL, most):
        return []
    return [each for each in others if _owner_id(each) != _owner_id(entry) and each.duels < most]


def _least_met(entry: LadderEntry, rivals: Sequence[LadderEntry]) -> LadderEntry:
    met = dict(entry.scores.exclude(rival=None).values_list("rival", "deals"))
    return min(rivals, key=lambda each: met.get(each.pk, 0))


def _owner_id(entry: LadderEntry) -> int:
    assert entry.bot
    assert entry.bot.owner_id
    return entry.bot.owner_id


def _start(entries: Sequence[LadderEntry]) -> str:
    contest, is_duel = entries[0].contest, len(entries) > 1
    rules = _rules_of_one_deal(contest.rules)
    level = DUEL_LEVEL if is_duel else entries[0].next_company
    indexes = [_rng.choice(side) for side in _rng.sample(rules.sides, len(entries))]
    clocks = dict.fromkeys(("card_seconds", "pass_seconds"), MOVE_SECONDS)
    game = create_table(Kind.LADDER, rules, level=level, **clocks)
    with edit_table(game.token) as draft:
        for entry, index in zip(entries, indexes, strict=True):
            assert entry.bot
            occupy(draft, draft.seats[index], entry.bot)
        start_game(draft)
    assert draft.round
    hands = write_hands(draft.round.dealt)
    dealt = LadderDeal.objects.create(contest=contest, game=game, hands=hands, is_duel=is_duel)
    for entry, index in zip(entries, indexes, strict=True):
        if entry.pk is None:
            entry.save()
        LadderSeat.objects.create(
            deal=dealt,
            entry=entry,
            owner_id=_owner_id(entry),
            index=index,
            number=entry.deals + entry.duels + 1,
        )
    return game.token


def _rules_of_one_deal(rules: Rules) -> Rules:
    direction = _rng.choice(rules.pass_cycle)
    passing = "none" if direction is Direction.HOLD else rules.passing
    first = "left" if direction is Direction.HOLD else direction.name.lower()
    keys = {"max_rounds": 1, "passing": str(passing), "first_pass": first}
    return Rules.from_dict(rules.to_dict() | keys)
