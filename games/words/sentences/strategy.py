"""Sentences for a hand's strategy, which players read as its "Plan"."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES: dict[str, Any] = {
    "why_aim": "%(aim)s. %(fact)s",
    # Headings
    "strategy": _("Plan: %(aim)s"),
    "strategy_new": _("New plan: %(aim)s"),
    "strategy_alone": _("Plan: %(aim)s."),
    "why_strategy": _("Plan: %(aim)s. %(fact)s"),
    # Translators: an aim, which follows "Plan:" or stands alone as a sentence.
    "aim_flush": _("flush out the %(costly)s"),
    "aim_guard": _("guard the %(guarded)s"),
    "aim_shed": _("get rid of the %(card)s"),
    "aim_dodge": _("keep clear of the %(costly)s"),
    "aim_void": _("make a void"),
    "aim_shorten": _("shorten a suit"),
    "aim_exit": _("keep an exit card"),
    "aim_lose_lead": _("lose the lead"),
    "aim_free": _("take a trick while it is free"),
    "aim_duck": _("stay out of tricks"),
    "aim_duck_high": _("duck as high as possible"),
    "aim_high_cards": _("get rid of high cards"),
    "aim_safe": _("keep ducking"),
    "aim_moon": _("try %(sweeping)s"),
    "aim_decide": _("decide now about %(sweeping)s"),
    "aim_moon_open": _("keep a chance of %(sweeping)s"),
    "aim_stop": _("stop %(other_seat)s from %(sweeping)s"),
    "aim_watch": _("beware of an opponent %(sweeping)s"),
    "aim_leader": _("hit the leader"),
    "aim_cover": _("cover the partner"),
    "aim_bonus": _("win the %(bonus)s"),
    "aim_paint": _("give hearts to those still clear"),
    "aim_play_out": _("play out the round"),
    # The grounds of a strategy
    "hand_all_below": _("This hand's %(suits)s are all below the %(costly)s, so lead them."),
    "hand_guards": ngettext_lazy(
        "The %(costly)s has %(count)s guard. Keep it, and run out of another suit.",
        "The %(costly)s has %(count)s guards. Keep them, and run out of another suit.",
        "n",
    ),
    "hand_void_for": _(
        "The %(costly)s is short of guards. Run out of %(suits)s, so that it can be thrown."
    ),
    "hand_void_ready": _("This hand has no %(suits)s, so the %(card)s can go when they are led."),
    "hand_catcher": _("The %(card)s could catch the %(target)s."),
    "hand_short": _("After %(cards)s, high cards can be thrown on %(suits)s."),
    "hand_exit": _(
        "The %(card)s is below all the %(suits)s still out. Save it for getting off lead."
    ),
    "hand_void_opponent": _("%(other_seat)s has no %(suits)s, and can throw anything on them."),
    "hand_free": _("This trick has no penalty card, and nobody plays after this hand."),
    "hand_safe": _("This hand is safe: after the %(card)s, it can duck every trick."),
    "hand_safe_under": ngettext_lazy(
        "This hand is safe: %(cards)s ducks all the %(suits)s still out.",
        "This hand is safe: %(cards)s duck all the %(suits)s still out.",
        "n",
    ),
    "hand_too_high": _("This hand can hardly get off lead, and no heart still out beats its own."),
    "hand_too_high_gap": ngettext_lazy(
        "This hand can hardly get off lead, and %(cards)s is the gap in its hearts.",
        "This hand can hardly get off lead, and %(cards)s are the gaps in its hearts.",
        "n",
    ),
    "hand_top_hearts": _("No heart still out beats any in this hand."),
    "hand_no_opponent_scored": _("No opponent has taken a penalty card."),
    "hand_weak_first": _(
        "Nobody has taken a penalty card. Lose the weak cards first, and save the winners."
    ),
    "hand_all_to_one": _(
        "%(other_seat)s has every penalty card so far. One must go to someone else."
    ),
    "hand_all_to_side": _(
        "%(other_seat)s's side has every penalty card so far. This side must take one."
    ),
    "hand_leader": _("%(other_seat)s leads with %(total)s, and this round could end the game."),
    "hand_partner_wins": _("Partner %(other_seat)s is winning this trick, so keep points off it."),
    "hand_partner_holds": _(
        "Partner %(other_seat)s was passed the %(costly)s, so do not lead that suit."
    ),
    "hand_painted": _("This hand has taken a heart. If everyone takes one, the pool stays."),
    "fact_avoids_costly_suit": _(
        "Lead the %(card)s, since the %(costly)s could be dropped on the %(kept)s."
    ),
    # The cards that a pass keeps
    "hand_keeps_guarded": ngettext_lazy(
        "Keep the %(card)s: it has %(count)s guard.",
        "Keep the %(card)s: it has %(count)s guards.",
        "n",
    ),
    "hand_keeps_thin": _("The %(card)s stays, with few guards, and should go at the first chance."),
    "hand_keeps_low": _("Keep the low %(suits)s: none can catch the %(costly)s."),
}
