"""The kinds of game, and the table of policies that says what each kind allows."""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Kind(models.TextChoices):
    COMPUTERS = "computers", _("Against computers")
    BOT = "bot", _("Against a bot")
    ONLINE = "online", _("Online")
    FRIENDS = "friends", _("With friends")
    DAILY = "daily", _("Daily deal")
    GUIDED = "guided", _("Guided hand")
    PRACTICE = "practice", _("Practice")
    IMPORTED = "imported", _("Imported")
    CLUB = "club", _("At a club")
    EVENT = "event", _("Duplicate event")
    CHALLENGE = "challenge", _("Challenge")
    LADDER = "ladder", _("Bot ladder")


@dataclass(frozen=True, kw_only=True)
class Policy:
    label: StrOrPromise
    shared: bool = False  # several people may sit, with clocks, chat and a rematch together
    listed: bool = False  # public: shown in the lobby, and filled by matchmaking
    hosted: bool = False  # a room, with a host, free chat and a pause
    by_code: bool = False  # people join with the room's code, and its host may remove them
    organised: bool = False  # a club's game: members only, and an organiser deals the next
    seasonal: bool = False  # it counts in a season, where a seat that someone left comes last
    plays_on: bool = False  # other tables wait for its result, so computers finish it if all go
    rated: bool = False
    anchored: bool = False  # its player may have it rated, against the computers' fixed ratings
    counted: bool = False  # in the statistics
    aids: bool = False  # the card counter and take-backs
    hints: bool = True
    reviewed: bool = False  # each round is reviewed as it ends, for its own player only
    remembered: bool = False  # its rules and level are those of the player's next game
    lesson: bool = False  # named by its kind, and followed by a full game
    guided: bool = False  # each rule is explained as it comes up
    copied: bool = False  # it begins with rounds from elsewhere, and is deleted with its owner
    ladder: bool = False  # one deal of bot accounts, whose computers' moves can be replayed
    uploaded: bool = False  # a record: nobody sat at it
    contest: bool = False  # the daily deal: the same deals for all, sealed until they have played
    duplicate: bool = False  # it has the deals of `Game.deals_from`, sealed likewise

    @property
    def admits_bots(self) -> bool:
        """False for the games that rate or rank people, which no bot account may join."""
        return not (self.listed or self.organised or self.contest or self.duplicate)


PLAIN = Policy(label="")  # of a game that has no kind yet
POLICIES: dict[str, Policy] = {
    Kind.COMPUTERS: Policy(
        label=Kind.COMPUTERS.label,
        anchored=True,
        counted=True,
        aids=True,
        reviewed=True,
        remembered=True,
    ),
    # No aids: after a take-back, the bot would have seen cards that are back in their hands.
    Kind.BOT: Policy(label=Kind.BOT.label, counted=True, reviewed=True),
    Kind.ONLINE: Policy(
        label=Kind.ONLINE.label, shared=True, listed=True, rated=True, counted=True
    ),
    Kind.FRIENDS: Policy(
        label=Kind.FRIENDS.label, shared=True, hosted=True, by_code=True, counted=True
    ),
    Kind.DAILY: Policy(label=Kind.DAILY.label, counted=True, hints=False, contest=True),
    Kind.GUIDED: Policy(label=Kind.GUIDED.label, aids=True, lesson=True, guided=True),
    Kind.PRACTICE: Policy(
        label=Kind.PRACTICE.label, aids=True, reviewed=True, lesson=True, copied=True
    ),
    Kind.IMPORTED: Policy(label=Kind.IMPORTED.label, copied=True, uploaded=True),
    Kind.CLUB: Policy(
        label=Kind.CLUB.label, shared=True, hosted=True, organised=True, seasonal=True, counted=True
    ),
    Kind.EVENT: Policy(
        label=Kind.EVENT.label,
        shared=True,
        hosted=True,
        organised=True,
        seasonal=True,
        plays_on=True,
        counted=True,
        hints=False,
        duplicate=True,
    ),
    Kind.CHALLENGE: Policy(label=Kind.CHALLENGE.label, counted=True, hints=False, duplicate=True),
    Kind.LADDER: Policy(label=Kind.LADDER.label, plays_on=True, hints=False, ladder=True),
}


def kinds_that_are(trait: str) -> list[str]:
    """Return the kinds of game whose policy has the flag `trait`, such as "shared", set."""
    return [kind for kind, policy in POLICIES.items() if getattr(policy, trait)]


def kind_choices() -> list[tuple[str, StrOrPromise]]:
    return [(str(kind), policy.label) for kind, policy in POLICIES.items()]
