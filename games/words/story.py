"""Translated sentences that announce a round's events, such as a moon, and the end of a game."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

_PLAY = {
    "exchanged": _("The passes have arrived, in gold."),
    "led": _("%(seat)s led the %(card)s."),
    "played": _("%(seat)s played the %(card)s."),
    "costly_card": _("The %(card)s!"),
    "gathered": _("%(seat)s took the trick."),
    "gathered_with": _("%(seat)s took the trick, with %(taken)s."),
    "ended_early": ngettext_lazy(
        "The round ended early, after %(count)s trick: no scoring card was left.",
        "The round ended early, after %(count)s tricks: no scoring card was left.",
        "n",
    ),
}
_POINTS = {
    "moon": _("%(seat)s shot the moon!"),
    "moon.you": _("You shot the moon!"),
    "hearts_and_queen": _("all 13 hearts and the queen"),
    "every_penalty_card": _("every penalty card"),
    # Translators: in these eight, "cards" is "all 13 hearts and the queen" or "every penalty card".
    "moon_others_add": _("%(seat)s took %(cards)s, a moon: everyone else adds %(points)s."),
    "moon_others_add.you": _("You took %(cards)s, a moon: everyone else adds %(points)s."),
    "moon_shooter_subtracts": _(
        "%(seat)s took %(cards)s, a moon: %(points)s comes off the shooter's total."
    ),
    "moon_shooter_subtracts.you": _(
        "You took %(cards)s, a moon: %(points)s comes off the shooter's total."
    ),
    "moon_shooter_adds": _(
        "%(seat)s took %(cards)s, a moon: at this table that has no reward, and costs %(points)s."
    ),
    "moon_shooter_adds.you": _(
        "You took %(cards)s, a moon: at this table that has no reward, and costs %(points)s."
    ),
    "moon_no_score": _("%(seat)s took %(cards)s, a moon: at this table nobody scores after that."),
    "moon_no_score.you": _("You took %(cards)s, a moon: at this table nobody scores after that."),
    "sun": _("%(seat)s took every trick too: a sun, which counts the moon twice."),
    "sun.you": _("You took every trick too: a sun, which counts the moon twice."),
    "halved": _("%(seat)s landed exactly on %(target)s, which halves the total to %(total)s."),
    "halved.you": _("You landed exactly on %(target)s, which halves your total to %(total)s."),
    "playing_off": _("%(seats)s are tied for first place, so the game goes on."),
    "playing_off.with_you": _("You and %(seats)s are tied for first place, so the game goes on."),
    "penalty_taken": _("%(seat)s took the %(card)s, %(points)s."),
    "penalty_taken.you": _("You took the %(card)s, %(points)s."),
    "bonus_taken": _("%(seat)s took the %(card)s, %(points)s."),
    "bonus_taken.you": _("You took the %(card)s, %(points)s."),
    "queen_taken": _("%(seat)s took the %(card)s, %(points)s. Each heart is 1."),
    "queen_taken.you": _("You took the %(card)s, %(points)s. Each heart is 1."),
}
_SIDES = {
    "side_moon": _("%(seats)s shot the moon!"),
    "side_moon.with_you": _("You and %(seats)s shot the moon!"),
    # Translators: in these four, "cards" is "all 13 hearts and the queen" or "every penalty card".
    "moon_taken_by_side": _("The side of %(seats)s took %(cards)s: a moon."),
    "moon_taken_by_side.with_you": _("Your side took %(cards)s: a moon."),
    "moon_taken": _("%(seat)s took %(cards)s: a moon."),
    "moon_taken.you": _("You took %(cards)s: a moon."),
    "other_sides_add": ngettext_lazy(
        "The other side adds %(points)s.", "Each other side adds %(points)s.", "n"
    ),
    "side_subtracts": _("That takes %(points)s off the side's total."),
    "side_adds": _("At this table that has no reward, and costs the side %(points)s."),
    "no_side_scores": _("At this table nobody scores after that."),
    "side_sun": _(
        "The side of %(seats)s took every trick too: a sun, which counts the moon twice."
    ),
    "side_sun.with_you": _("Your side took every trick too: a sun, which counts the moon twice."),
    "side_halved": _(
        "%(seats)s landed exactly on %(target)s, which halves their total to %(total)s."
    ),
    "side_halved.with_you": _(
        "Your side landed exactly on %(target)s, which halves its total to %(total)s."
    ),
    "sides_playing_off": _("The best sides are tied, so the game goes on."),
    "side_won": _("%(seats)s win"),
    "side_won.with_you": _("You and %(seats)s win!"),
}
_CHIPS = {
    "pool_of_antes": ngettext_lazy(
        "The pool of %(pool)s: %(count)s ante of %(ante)s.",
        "The pool of %(pool)s: %(count)s antes of %(ante)s.",
        "n",
    ),
    "pool_after_jack": ngettext_lazy(
        "The pool of %(pool)s: %(left)s from the jack, and %(count)s ante of %(ante)s.",
        "The pool of %(pool)s: %(left)s from the jack, and %(count)s antes of %(ante)s.",
        "n",
    ),
    "pool_after_split": ngettext_lazy(
        "The pool of %(pool)s: %(left)s from the split, and %(count)s ante of %(ante)s.",
        "The pool of %(pool)s: %(left)s from the split, and %(count)s antes of %(ante)s.",
        "n",
    ),
    "pool_without_ante": _(
        "The pool of %(pool)s: %(left)s from the jack, and no ante, as one stack is empty."
    ),
    "all_hearts": _("%(seat)s took all 13 hearts: a jack, so nobody wins it."),
    "all_hearts.you": _("You took all 13 hearts: a jack, so nobody wins it."),
    "all_painted": _("All painted (each took a heart): a jack, so nobody wins it."),
    "pool_won": ngettext_lazy(
        "%(seat)s took no hearts, and won %(count)s chip.",
        "%(seat)s took no hearts, and won %(count)s chips.",
        "n",
    ),
    "pool_won.you": ngettext_lazy(
        "You took no hearts, and won %(count)s chip.",
        "You took no hearts, and won %(count)s chips.",
        "n",
    ),
    "pool_split": ngettext_lazy(
        "%(seats)s took no hearts, and won %(count)s chip each.",
        "%(seats)s took no hearts, and won %(count)s chips each.",
        "n",
    ),
    "pool_split.with_you": ngettext_lazy(
        "You and %(seats)s took no hearts, and won %(count)s chip each.",
        "You and %(seats)s took no hearts, and won %(count)s chips each.",
        "n",
    ),
    "odd_chips": ngettext_lazy(
        "The odd chip stays in the pool.", "The odd chips stay in the pool.", "n"
    ),
    "went_out": ngettext_lazy("%(seats)s is out of chips.", "%(seats)s are out of chips.", "n"),
    "went_out.you": _("You are out of chips."),
    "went_out.with_you": _("You and %(seats)s are out of chips."),
    "stays_in": ngettext_lazy(
        "%(seats)s stays in with no chips until the pool is won.",
        "%(seats)s stay in with no chips until the pool is won.",
        "n",
    ),
    "stays_in.you": _("You stay in with no chips until the pool is won."),
    "stays_in.with_you": _("You and %(seats)s stay in with no chips until the pool is won."),
    "ante_reduced": _(
        "The next ante is %(ante)s, not %(full_ante)s: it is never more than the smallest stack."
    ),
    "ante_doubled": _("The ante now doubles, to %(ante)s."),
    "hearts_ran_out": ngettext_lazy(
        "The round ended early, after %(count)s trick: no heart was left.",
        "The round ended early, after %(count)s tricks: no heart was left.",
        "n",
    ),
    "takes_pool": ngettext_lazy("%(seats)s wins the pool", "%(seats)s split the pool", "n"),
    "takes_pool.you": _("You win the pool"),
    "takes_pool.with_you": _("You and %(seats)s split the pool"),
}
_GAME_OVER = {
    "target_reached": ngettext_lazy(
        "%(seats)s reached %(target)s, and the lowest total wins.",
        "%(seats)s reached %(target)s, and the lowest total wins.",
        "n",
    ),
    "target_reached.you": _("You reached %(target)s, and the lowest total wins."),
    "target_reached.with_you": _(
        "You and %(seats)s reached %(target)s, and the lowest total wins."
    ),
    "lowest_after_rounds": ngettext_lazy(
        "The lowest total wins after %(count)s round.",
        "The lowest total wins after %(count)s rounds.",
        "n",
    ),
    "last_with_chips": ngettext_lazy(
        "Everyone else is out of chips after %(count)s round.",
        "Everyone else is out of chips after %(count)s rounds.",
        "n",
    ),
    "largest_stack": ngettext_lazy(
        "The largest stack wins after %(count)s round.",
        "The largest stack wins after %(count)s rounds.",
        "n",
    ),
    "largest_stack_pool_left": ngettext_lazy(
        "The largest stack wins after %(count)s round. The pool goes to nobody.",
        "The largest stack wins after %(count)s rounds. The pool goes to nobody.",
        "n",
    ),
    "game_won": ngettext_lazy("%(seats)s wins", "%(seats)s share the win", "n"),
    "game_won.you": _("You win!"),
    "game_won.with_you": _("You and %(seats)s share the win!"),
    "would_win": ngettext_lazy("%(seats)s wins the game.", "%(seats)s win the game.", "n"),
    "would_win.you": _("You win the game."),
    "would_win.with_you": _("You and %(seats)s win the game."),
}

SENTENCES: dict[str, Any] = _PLAY | _POINTS | _SIDES | _CHIPS | _GAME_OVER
