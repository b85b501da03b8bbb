"""The risk of an opponent's moon that a card accepts, for a reason that is about something else."""

from games.bots.strategy.opponents import THREAT
from games.bots.strategy.outlook import sweeping
from games.rules.messages.message import Message

from . import taking
from .causes import LEAST_MOON_CHANCE, percent
from .gaps import Gaps
from .play import Play

NOTICED = 4
"""From this many points in one opponent's tricks, a player wonders about a moon."""


def mentions_moon(said: object) -> bool:
    """Whether a message speaks of anyone's moon."""
    if not isinstance(said, Message):
        return False
    is_about_moon = "moon" in said.code or "sweeping" in said.params
    return is_about_moon or any(map(mentions_moon, said.params.values()))


def accepted_risk(play: Play, gaps: Gaps) -> Message | None:
    """Return the risk if it is large, or if the card gives up a way to stop a visible attempt."""
    sight, seat, risk = play.sight, play.sight.rival_scorer, gaps.own.moon_against
    hurts = sight.moon_pays or sight.goal.sweep == "jack"
    if seat is None or not risk or not hurts or len(gaps.of) < len(sight.view.legal):
        return None
    stops = [each for each in gaps.rivals if sight.spoils_moon(each.card, seat)]
    about = {"other_seat": seat, "sweeping": sweeping(sight), "own": percent(risk)}
    if risk < THREAT:
        gives_up = stops or any(taking.spends_stopper(play, each) for each in gaps.rivals)
        taken = (*sight.taken_for_moon(seat), *sight.trick.cards)
        is_noticed = sum(max(sight.rules.value(card), 0) for card in taken) >= NOTICED
        return Message("why_moon_remote", **about) if gives_up and is_noticed else None
    if stops:
        return Message("why_moon_accepted", other=stops[0].card, **about)
    safest = min(gaps.of.values(), key=lambda each: each.moon_against or 0)
    if risk - (least := safest.moon_against or 0) < LEAST_MOON_CHANCE:
        return Message("why_moon_stays", **about)
    versus = Message("with_card", card=safest.cards[0])
    return Message("why_moon_raised", other=percent(least), versus=versus, **about)
