"""Finds a puzzle's themes, such as ducking or stopping a moon, from its position and estimates."""

from collections.abc import Sequence

from games.bots.estimates import Cause, Estimate
from games.bots.knowledge.counting import Sight
from games.bots.tactics.priorities import moon_to_fear
from games.rules import Rules

from .puzzle import Theme

ENDGAME_TRICKS = 5
MOON_STARTED = 2
"""How many penalty cards one seat must have to itself."""
MAIN_PART = 0.5
"""The share of the gap to the next best answer that a theme's cause must account for."""
MOON_THEMES = {Theme.MOON, Theme.STOP}
_CAUSES = {Theme.QUEEN: Cause.QUEEN, Theme.MOON: Cause.MOON, Theme.STOP: Cause.MOON_AGAINST}


def themes_at(rules: Rules) -> set[Theme]:
    """Return the themes that a puzzle can have under these rules."""
    absent = {Theme.CHIPS} if rules.definition.has_moon else {Theme.QUEEN, *MOON_THEMES}
    return set(Theme) - absent - (set() if rules.partners else {Theme.PARTNERS})


def possible_themes(sight: Sight) -> set[Theme]:
    view, board = sight.view, sight.board
    if view.board is None:
        return {Theme.PASS}
    ducks = [card for card in view.legal if not sight.heads_trick(card)]
    may_duck = bool(ducks) and all(card.suit is sight.trick.led for card in view.legal)
    rival, own = moon_to_fear(sight), sight.taken_for_moon(view.seat)
    may_shoot = sight.moon_pays and sight.could_shoot(view.seat)
    holds = {
        Theme.DUCKING: may_duck,
        Theme.QUEEN: any(board.taker_of(card) is None for card in sight.costly),
        Theme.STOP: rival is not None and len(sight.taken_for_moon(rival)) >= MOON_STARTED,
        Theme.MOON: may_shoot and len(own) >= MOON_STARTED,
        Theme.ENDGAME: len(view.hand) <= ENDGAME_TRICKS,
        Theme.CHIPS: sight.goal.clear(board) is not None,
        Theme.PARTNERS: view.rules.partners,
    }
    return {theme for theme, may in holds.items() if may}


def themes_of(sight: Sight, best: Estimate, wrong: Sequence[Estimate]) -> set[Theme]:
    """Return the themes, such as ducking, that explain why a puzzle's best answer is best.

    If shooting or stopping a moon is one, the queen and ducking themes are left out.
    """
    rival = wrong[0]

    def is_main(cause: Cause) -> bool:
        return best.parts[cause] - rival.parts[cause] >= MAIN_PART * (best.worth - rival.worth)

    themes = {t for t in possible_themes(sight) if t not in _CAUSES or is_main(_CAUSES[t])}
    if themes & MOON_THEMES:
        themes -= {Theme.QUEEN, Theme.DUCKING}
    return themes
