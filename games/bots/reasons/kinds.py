"""Kinds of fact, by code, which decide which fact is said and what must be said with it."""


def _codes(names: str) -> frozenset[str]:
    return frozenset(f"fact_{name}" for name in names.split())


FIRST = _codes(
    "completes stops takes_bonus sheds_costly ducks_costly sheds_costly_catcher holder_has_played "
    "stays_under_costly flushes_costly flushes_passed_costly empties_suit_for_costly "
    "safe_from_costly avoids_dead_suit spares_partner free_trick free_lead pays_for_catcher "
    "offers_costly"
)
LATE = _codes(
    "keeps_lower keeps_guard keeps_dead keeps_higher keeps_master shortens throws_top leaves_low"
)
LAST = {"why_trick"} | _codes(
    "keeps_exit keeps_way_out avoids_costly_suit gives_points loads_opponents can_be_beaten"
)
"""These three rank the facts that set a card apart from its rivals, by how telling they are."""
KEEP_A_STOPPER = _codes("keeps_stopper keeps_stopper_side keeps_spoiler keeps_stopping_suit")
"""Facts that come first against a moon, and last before any opponent has begun one."""
SPEND = _codes(
    "free_trick first_trick cannot_duck ducks_high keeps_lower wins_early wins_while_safe "
    "spends_early sheds_danger pays_to_shed safe_from_costly must_win risks_few_points "
    "shortest_suit keeps_dead keeps_low_guards gives_points"
)
"""Facts about spending a card, which must not pass over a higher one in silence."""
RULE_OUT = _codes("avoids_dead_suit avoids_void avoids_costly_suit keeps_exit keeps_guard")
"""Facts about another suit, which do not say why this card was chosen among the rest."""
EVIDENT = _codes("ducks_costly stays_under_costly holds_back_costly ducks_own_costly")
"""Facts to which a statistic adds nothing."""
