"""The aim that each fact serves, such as making a void, which heads a card's reason."""

from games.bots.estimates import Cause
from games.bots.strategy import Strategy
from games.bots.strategy.outlook import sweeping
from games.rules.messages.message import Message

from .play import Play

_FACTS = {
    "flush": "flushes_costly flushes_passed_costly",
    "guard": "keeps_guard spends_guard holds_back_costly",
    "shed": "sheds_costly_catcher holder_has_played leaves_costly_catcher pays_for_catcher "
    "offers_costly",
    "void": "empties_suit empties_suit_for_costly shortens shortest_suit",
    "exit": "keeps_lower keeps_exit spends_exit keeps_way_out wins_early pays_for_exit",
    "lose_lead": "leads_low leads_beatable avoids_dead_suit dead_suit stays_beatable "
    "can_be_beaten takes_lead",
    "duck": "loses avoids_void meets_void ducks_points ducks_void may_take takes_points "
    "takes_points_so_far takes_hearts takes_hearts_so_far why_trick ducks_own_costly leaves_low",
    "duck_high": "ducks_high",
    "dodge": "ducks_costly stays_under_costly takes_costly may_take_costly risks_costly "
    "risks_passed_costly risks_costly_discard avoids_costly_suit",
    "free": "free_trick free_lead",
    "high_cards": "first_trick cannot_duck spends_early sheds_danger sheds_master sheds_bare "
    "pays_to_shed keeps_danger leaves_higher safe_from_costly throws_top wins_anyway "
    "wins_while_safe risks_few_points leads_into_void",
    "moon": "completes keeps_penalty sheds_loser leads_loser gives_penalty may_lose_lead "
    "helps_partner_moon stops_partner_moon risks_moon wins_own_costly draws_higher wins_or_draws",
    "stop": "stops_by_taking may_stop may_split keeps_stopper spends_stopper keeps_spoiler "
    "hands_over feeds wins_from keeps_stopping_suit",
    "control": "wins keeps_master keeps_higher",
    "leader": "hits_leader waits_for_leader",
    "cover": "spares_partner loads_partner",
    "bonus": "takes_bonus gives_bonus keeps_bonus keeps_bonus_catcher may_catch_bonus "
    "may_take_bonus gives_partner_bonus",
    "paint": "paints may_paint saves_heart",
}
_AIMS = {fact: aim for aim, facts in _FACTS.items() for fact in facts.split()}
_BY_WINNING: dict[Cause | None, str] = {Cause.MOON: "moon", Cause.MOON_AGAINST: "stop"}
_IN_EARNEST = {"moon": ("aim_moon", "aim_decide"), "stop": ("aim_stop",)}
"""Unless the hand has one of these strategies, a moon is only kept open, or watched for."""


def aimed(fact: Message, play: Play, strategy: Strategy, cause: Cause | None) -> Message:
    """Head `fact` with its aim, if it has one. `play` is the advised card."""
    aim = _aim(fact, play, strategy.aim, cause)
    if aim is None:
        return fact
    return Message("why_strategy" if aim == strategy.aim else "why_aim", aim=aim, fact=fact)


def aim_of(said: Message) -> Message | None:
    """Return the aim that heads a card's reason, if any."""
    return aim_of(said["first"]) if said.code == "why" else said.params.get("aim")


def without_aim(said: Message) -> Message:
    """Return a card's reason without its heading, for a page that has just given the plan."""
    if said.code == "why":
        return Message("why", first=without_aim(said["first"]), second=said["second"])
    return said["fact"] if said.code in ("why_strategy", "why_aim") else said


def _name(fact: Message, play: Play, cause: Cause | None) -> str | None:
    """Return the key of `fact`'s aim in `_FACTS`, or the aim that it serves in this position."""
    name, sight = _AIMS.get(fact.code.removeprefix("fact_").removesuffix("_side")), play.sight
    wins = fact.code == "why_trick" and fact["own"] > fact["other"]
    if name == "control" or wins or (fact.code == "fact_dead_suit" and fact["card"] is play.card):
        return _BY_WINNING.get(cause)
    if name in ("duck", "lose_lead") and play.leads:
        is_low = play.lower <= max(play.higher, len(sight.others) - 1)
        return "lose_lead" if is_low and not play.can_be_ducked else None
    if name == "exit" and "kept" in fact.params and not Play(sight, fact["kept"]).is_exit:
        return None if play.is_low else "high_cards"
    if name == "duck_high":
        ducks = (card for card in play.holding if not sight.heads_trick(card))
        return name if play.equals(max(ducks, default=play.card)) else None
    return name


def _aim(fact: Message, play: Play, of_hand: Message, cause: Cause | None) -> Message | None:
    sight, params, name = play.sight, fact.params, _name(fact, play, cause)
    if name is None:
        return None
    if of_hand.code in _IN_EARNEST.get(name, ()):
        return of_hand
    in_trick = [card for card in sight.costly if card in sight.trick.cards]
    if fact.code == "fact_stays_beatable" and in_trick:
        return Message("aim_dodge", costly=in_trick[0])
    about: dict[str, tuple[str, dict[str, object]]] = {
        "moon": ("aim_moon_open", {"sweeping": sweeping(sight)}),
        "stop": ("aim_watch", {"sweeping": sweeping(sight)}),
        "flush": ("aim_flush", {"costly": params.get("costly")}),
        "dodge": ("aim_dodge", {"costly": params.get("costly")}),
        "guard": ("aim_guard", {"guarded": params.get("guarded") or params.get("costly")}),
        "shed": ("aim_shed", {"card": play.card}),
        "bonus": ("aim_bonus", {"bonus": params.get("bonus", play.card)}),
    }
    code, more = about.get(name, (f"aim_{name}", {}))
    return Message(code, **more)
