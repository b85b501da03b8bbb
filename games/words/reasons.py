"""Sentences for the reasons behind a choice. None says "you", so each suits any reader."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.rules.messages.message import Message

SENTENCES: dict[str, Any] = {
    # Two sentences, and those that stand alone
    "why": "%(first)s %(second)s",
    "reason_as_stored": "%(text)s",  # the first release stored a hint as English
    "why_opens": _("The %(card)s must lead the first trick."),
    "why_hurried": _("Expert is busy, so this is Medium’s advice, and costs no hint."),
    "why_forced": _("The %(card)s is the only card that may be played."),
    "why_all_win": _("It makes no difference: this hand wins every remaining trick."),
    "why_trick": _(
        "The %(card)s takes this trick %(own)s%% of the time, and the %(rival)s %(other)s%%."
    ),
    "why_better": _("The %(card)s does best over the rest of the round."),
    "why_worse": _("The %(card)s does worse over the rest of the round."),
    "why_judgement": _("The %(card)s is a matter of judgement: nothing certain speaks for it."),
    "why_nothing_better": _("Nothing better was found."),
    "the_card": _("the %(card)s"),
    # Translators: these two stand for `sweeping`, as in "stops Ann from shooting the moon".
    "sweeping_moon": _("shooting the moon"),
    "sweeping_hearts": _("taking all 13 hearts"),
    # Translators: in a figure, `versus` is one of the next four, such as "with the 4 of spades".
    # Begin all four with the same word, if what comes before `versus` depends on it.
    "with_card": _("with the %(card)s"),
    "with_next_pass": _("with the next best pass"),
    "with_better_pass": _("with the better pass"),
    "with_this_pass": _("with the pass chosen"),
    "figure_queen": _(
        "The risk of ending with the queen is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_moon": _(
        "In trials, %(sweeping)s worked %(own)s%% of the time, against %(other)s%% %(versus)s."
    ),
    "figure_moon_against": _(
        "In trials, someone else succeeded in %(sweeping)s %(own)s%% of the time, against "
        "%(other)s%% %(versus)s."
    ),
    "figure_jack": _(
        "The chance of ending with the jack of diamonds is %(own)s%%, against %(other)s%% "
        "%(versus)s."
    ),
    "figure_clear": _("The chance of staying clear is %(own)s%%, against %(other)s%% %(versus)s."),
    "figure_stands": _(
        "The chance that nobody wins the pool is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_alone": _(
        "The chance of winning the whole pool is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_game": _(
        "The chance of winning the game is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_hearts": _("Expect %(own)s hearts this round, against %(other)s %(versus)s."),
    "figure_points_ahead": _("On average that is %(gap)s points better than %(versus)s."),
    "figure_points_behind": _("On average that is %(gap)s points worse than %(versus)s."),
    "figure_chips_ahead": _("On average that wins %(gap)s chips more than %(versus)s."),
    "figure_chips_behind": _("On average that wins %(gap)s chips less than %(versus)s."),
    # Proofs, which hold whatever the others hold and play
    "proved_moon": _(
        "Played right, the %(card)s makes a moon certain, and the %(rival)s does not."
    ),
    "proved_moon_against": _(
        "Played right, the %(card)s rules out an opponent’s moon, and the %(rival)s does not."
    ),
    "proved_clear": _(
        "Played right, the %(card)s is sure to stay clear, and the %(rival)s is not."
    ),
    "proved_hearts": _(
        "Played right, the %(card)s holds this round’s penalty points to %(own)s. With the "
        "%(rival)s they may reach %(other)s."
    ),
    "proved_jack": _(
        "Played right, the %(card)s makes sure of a bonus of %(own)s this round, and the "
        "%(rival)s does not."
    ),
    "proved_never_worse": _(
        "Played right, the %(card)s never does worse than the %(rival)s, and may do better."
    ),
    "proved_forced": _(
        "Against best play, the %(card)s does better than the %(rival)s, however the cards lie."
    ),
    # Only in reviews and hints that an earlier release stored
    "solved_moon": _(
        "With best play, %(sweeping)s then works in %(own)s%% of the deals tried, against "
        "%(other)s%% %(versus)s."
    ),
    "solved_moon_against": _(
        "With best play, %(sweeping)s can then be stopped in %(own)s%% of the deals tried, "
        "against %(other)s%% %(versus)s."
    ),
    "solved_clear": _(
        "Whatever the others do, it can stay clear in %(own)s%% of the deals tried, against "
        "%(other)s%% %(versus)s."
    ),
    "solved_hearts": _(
        "If the others do their worst, expect %(own)s more points, against %(other)s %(versus)s."
    ),
    # Staying out of tricks
    "fact_loses": _("The %(card)s is sure to lose this trick."),
    "fact_avoids_void": _(
        "The %(card)s stays away from %(suits)s, on which %(other_seat)s can throw anything."
    ),
    "fact_leads_low": ngettext_lazy(
        "Only %(count)s card still out can duck under the %(card)s.",
        "Only %(count)s cards still out can duck under the %(card)s.",
        "n",
    ),
    "fact_free_trick": _(
        "This trick is harmless, so spend the %(card)s on it and keep the %(kept)s."
    ),
    "fact_first_trick": _(
        "The first trick is the safest, so spend the %(card)s on it and keep the %(kept)s."
    ),
    "fact_cannot_duck": _("No card can duck here, so spend the %(card)s and keep the %(kept)s."),
    "fact_ducks_high": _("The %(card)s still loses this trick, and saves the %(kept)s for later."),
    "fact_keeps_lower": _("Spending the %(card)s now keeps the %(kept)s to duck with later."),
    "fact_empties_suit": _(
        "The %(card)s empties the suit, so anything can be thrown when %(suits)s are led."
    ),
    "fact_sheds_danger": _(
        "The %(card)s is dangerous to keep: it beats %(lower)s of the %(out)s %(suits)s still out."
    ),
    "fact_sheds_master": _(
        "The %(card)s is dangerous to keep: none of the %(suits)s still out can beat it."
    ),
    "fact_sheds_bare": _("The %(card)s is dangerous to keep, with no low %(suits)s to duck with."),
    "fact_keeps_dead": _(
        "Throw the %(card)s and keep the %(kept)s: nobody else can lead %(suits)s any more."
    ),
    "fact_keeps_danger": _(
        "The %(card)s wastes a chance to throw the %(kept)s, which is dangerous to keep."
    ),
    "fact_keeps_exit": _(
        "The %(card)s saves the %(kept)s, the lowest left in its suit, to duck with later."
    ),
    "fact_spends_exit": _(
        "The %(card)s is the lowest left in its suit, and worth saving to duck with."
    ),
    "fact_shortens": _(
        "The %(card)s works toward running out of %(suits)s: only the %(kept)s is left."
    ),
    "fact_spends_early": _(
        "Play the %(card)s while it is safest, before anybody has shown out of %(suits)s."
    ),
    "fact_takes_points": ngettext_lazy(
        "The %(card)s takes this trick, with %(count)s point in it.",
        "The %(card)s takes this trick, with %(count)s points in it.",
        "n",
    ),
    "fact_takes_hearts": ngettext_lazy(
        "The %(card)s takes this trick, with %(count)s heart in it.",
        "The %(card)s takes this trick, with %(count)s hearts in it.",
        "n",
    ),
    "fact_takes_points_so_far": ngettext_lazy(
        "The %(card)s takes this trick, with %(count)s point in it so far.",
        "The %(card)s takes this trick, with %(count)s points in it so far.",
        "n",
    ),
    "fact_takes_hearts_so_far": ngettext_lazy(
        "The %(card)s takes this trick, with %(count)s heart in it so far.",
        "The %(card)s takes this trick, with %(count)s hearts in it so far.",
        "n",
    ),
    "fact_dead_suit": _("Nobody else has %(suits)s, so the %(card)s takes whatever they throw."),
    "fact_meets_void": _(
        "%(other_seat)s has no %(suits)s, and can throw anything on the %(card)s."
    ),
    "fact_takes_lead": _("The %(card)s is sure to take this trick, and the lead with it."),
    "fact_may_take": _("The %(card)s risks taking a trick that could be lost for certain."),
    "fact_leaves_higher": _(
        "The %(card)s leaves the %(kept)s in hand, a higher card to get rid of later."
    ),
    # The queen of spades
    "fact_sheds_queen": _("This gets rid of the queen of spades for good."),
    "fact_keeps_queen": _("The %(card)s misses a sure chance to be rid of the queen of spades."),
    "fact_ducks_queen": _("The %(card)s ducks the trick with the queen of spades in it."),
    "fact_takes_queen": _("The %(card)s takes this trick, and the queen's 13 points with it."),
    "fact_may_take_queen": _(
        "The %(card)s may take this trick, and the queen's 13 points with it."
    ),
    "fact_sheds_catcher": _("The %(card)s could catch the queen later, and cannot catch her now."),
    "fact_queen_has_played": _(
        "The queen was passed to %(other_seat)s, who has played, so she cannot fall on the "
        "%(card)s."
    ),
    "fact_leaves_catcher": _(
        "The %(card)s leaves the %(kept)s in hand, where it could catch the queen."
    ),
    "fact_stays_under": _("The %(card)s stays under the queen, so it cannot catch her."),
    "fact_flushes": _("The %(card)s cannot catch the queen, and helps to flush her out."),
    "fact_flushes_passed": _(
        "The %(card)s cannot catch the queen, and helps to flush her out of %(other_seat)s's hand."
    ),
    "fact_invites": _("The queen of spades could be dropped on the %(card)s."),
    "fact_invites_passed": _(
        "The queen was passed to %(other_seat)s, who is still to play after the %(card)s."
    ),
    "fact_invites_void": _(
        "%(other_seat)s has no %(suits)s, and could throw the queen on the %(card)s."
    ),
    "fact_makes_way": _(
        "The %(card)s empties the suit, so the queen can be thrown when %(suits)s are led."
    ),
    "fact_keeps_guard": _("The %(card)s saves the %(kept)s as cover for the %(guarded)s."),
    "fact_spends_guard": _("The %(card)s uses up cover that the %(guarded)s needs."),
    "fact_safe_from_queen": _("The %(card)s cannot catch the queen, since she is in this hand."),
    "fact_holds_back": _("The %(card)s holds back the queen, who could take this trick herself."),
    # Moons, the jack of diamonds, the chip game and the totals
    "fact_completes": _("The %(card)s takes the last penalty card, and succeeds in %(sweeping)s."),
    "fact_wins": _("The %(card)s is sure to win this trick, and so has the next lead."),
    "fact_may_lose_lead": _("The %(card)s can be beaten, and the lead lost with it."),
    "fact_wins_from": _(
        "The %(card)s is sure to win this trick, and keeps %(other_seat)s off the lead."
    ),
    "fact_keeps_master": _("The %(card)s saves the %(kept)s, which no card still out can beat."),
    "fact_keeps_higher": _("The %(card)s saves the %(kept)s to win a trick with later."),
    "fact_keeps_penalty": _(
        "Play the %(card)s and keep the %(kept)s: a penalty card that goes to an opponent ends "
        "the attempt."
    ),
    "fact_sheds_loser": _(
        "The %(card)s is a weak card for %(sweeping)s, so it goes while the trick has no points."
    ),
    "fact_gives_penalty": _(
        "The %(card)s lets a penalty card go to another seat, which rules out %(sweeping)s."
    ),
    "fact_stops_by_taking": _(
        "The %(card)s takes a penalty card, which stops anyone else from %(sweeping)s."
    ),
    "fact_stops": _("The %(card)s is sure to stop %(other_seat)s from %(sweeping)s."),
    "fact_allows": _(
        "The %(card)s misses a sure way to stop %(other_seat)s from %(sweeping)s: the %(better)s."
    ),
    "fact_may_stop": _(
        "The %(card)s may win this trick, which would stop anyone else from %(sweeping)s."
    ),
    "fact_may_split": _(
        "The %(card)s stops %(other_seat)s from %(sweeping)s, unless %(other_seat)s takes this "
        "trick."
    ),
    "fact_keeps_stopper": _(
        "The %(card)s saves the %(kept)s, which could win a heart and stop anyone else from "
        "%(sweeping)s."
    ),
    "fact_spends_stopper": _(
        "The %(card)s is worth keeping: it could win a heart and stop anyone else from "
        "%(sweeping)s."
    ),
    "fact_keeps_spoiler": _(
        "The %(card)s saves the %(kept)s, to throw where it would stop someone from %(sweeping)s."
    ),
    "fact_hands_over": _("After the %(card)s, %(other_seat)s has succeeded in %(sweeping)s."),
    "fact_feeds": _(
        "After the %(card)s, more penalty cards go to %(other_seat)s, who has them all so far."
    ),
    "fact_takes_jack": _("The %(card)s is sure to take this trick, and the jack's −10 with it."),
    "fact_gives_jack": _("After the %(card)s, the jack's −10 goes to another seat."),
    "fact_keeps_jack": _("The %(card)s saves the jack of diamonds for a better moment."),
    "fact_keeps_jack_catcher": _(
        "The %(card)s saves the %(kept)s, which could catch the jack of diamonds."
    ),
    "fact_hunts_jack": _("The %(card)s is above the jack of diamonds, and could catch it."),
    "fact_paints": _("After the %(card)s, %(other_seat)s takes a heart and is no longer clear."),
    "fact_may_paint": _("The %(card)s may force a heart on %(other_seat)s, who is still clear."),
    "fact_saves_heart": _(
        "The %(card)s saves the %(kept)s, which would not go to a seat that is clear."
    ),
    "fact_pushes_over": _(
        "After the %(card)s, this trick takes %(other_seat)s to %(total)s, enough to end the game."
    ),
    "fact_spares": _(
        "The %(card)s holds back the %(kept)s, which would take %(other_seat)s to %(total)s, "
        "enough to end the game."
    ),
    "fact_hits_leader": _(
        "The %(card)s gives points to %(other_seat)s, who has the best score of the others."
    ),
    # Translators: `things` is one of the roles below, or two or three, each with its cards.
    "pass_gives": _("Pass %(things)s."),
    "pass_better": _("Keep %(kept)s, and pass %(things)s."),
    "pass_gives_guards": _(
        "This pass gives away %(cards)s, and low spades are the cover against the queen."
    ),
    "roles_2": _("%(first)s, and %(second)s"),
    "roles_3": _("%(first)s; %(second)s; and %(third)s"),
    "role_loser": _("%(cards)s to clear the way for %(sweeping)s"),
    "role_queen": _("%(cards)s to keep clear of the queen's 13 points"),
    "role_no_guards": _("%(cards)s for want of a low spade as cover"),
    "role_few_guards": ngettext_lazy(
        "%(cards)s, covered by only %(count)s low spade",
        "%(cards)s, covered by only %(count)s low spades",
        "n",
    ),
    "role_void": _("%(cards)s to run out of %(suits)s"),
    "role_high": _("%(cards)s as too high to duck with"),
    "role_short": _("%(cards)s to cut %(suits)s down to %(count)s"),
    "role_highest": _("%(cards)s to keep only lower %(suits)s"),
    "role_middle": _("%(cards)s to leave fewer cards that can be forced to win a trick"),
    "role_keeps_stopper": _("%(cards)s to shorten hearts, keeping the ace to stop a moon"),
    "role_bares_ace": _(
        "%(cards)s to leave the ace alone in %(suits)s, so that one early trick empties the suit"
    ),
    "role_spare": _("%(cards)s to thin out a long suit"),
    # Any costly card or bonus card
    "figure_costly": _(
        "The risk of ending with a costly card is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_bonus": _(
        "The chance of ending with a bonus card is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "fact_sheds_costly": _("This gets rid of the %(costly)s for good."),
    "fact_keeps_costly": _("The %(card)s misses a sure chance to be rid of the %(costly)s."),
    "fact_ducks_costly": _("The %(card)s ducks the trick with the %(costly)s in it."),
    "fact_takes_costly": _(
        "The %(card)s takes this trick, in which the %(costly)s costs %(points)s."
    ),
    "fact_may_take_costly": _(
        "The %(card)s may take this trick, in which the %(costly)s costs %(points)s."
    ),
    "fact_sheds_costly_catcher": _("The %(card)s could catch the %(costly)s later, but not now."),
    "fact_holder_has_played": _(
        "%(other_seat)s was passed the %(costly)s and has played, so the %(card)s cannot catch it."
    ),
    "fact_leaves_costly_catcher": _(
        "The %(card)s leaves the %(kept)s in hand, where it could catch the %(costly)s."
    ),
    "fact_stays_under_costly": _("The %(card)s stays under the %(costly)s, so it cannot catch it."),
    "fact_flushes_costly": _(
        "The %(card)s is lower than the %(costly)s, and helps to flush it out."
    ),
    "fact_flushes_passed_costly": _(
        "The %(card)s helps to flush the %(costly)s out of %(other_seat)s's hand."
    ),
    "fact_risks_costly": _("The %(costly)s could be dropped on the %(card)s."),
    "fact_risks_passed_costly": _(
        "The %(costly)s was passed to %(other_seat)s, who is still to play after the %(card)s."
    ),
    "fact_risks_costly_discard": _(
        "%(other_seat)s has no %(suits)s, and could throw the %(costly)s on the %(card)s."
    ),
    "fact_empties_suit_for_costly": _(
        "The %(card)s empties the suit, so the %(costly)s can be thrown when %(suits)s are led."
    ),
    "fact_safe_from_costly": _("The %(card)s cannot catch the %(costly)s, which is in this hand."),
    "fact_holds_back_costly": _(
        "The %(card)s holds back the %(costly)s, which could take this trick."
    ),
    "fact_takes_bonus": _(
        "The %(card)s is sure to take this trick, in which the %(bonus)s scores %(points)s."
    ),
    "fact_gives_bonus": _(
        "After the %(card)s, another seat gets the %(bonus)s and its %(points)s."
    ),
    "fact_keeps_bonus": _("The %(card)s saves the %(bonus)s for a better moment."),
    "fact_keeps_bonus_catcher": _(
        "The %(card)s saves the %(kept)s, which could catch the %(bonus)s."
    ),
    "fact_may_catch_bonus": _("The %(card)s is above the %(bonus)s, and could catch it."),
    "pass_gives_costly_guards": _(
        "This pass gives away %(cards)s, and low cards are the cover against a costly card of "
        "their suit."
    ),
    "role_costly": _("%(cards)s to avoid taking a costly card"),
    "role_costly_no_guards": _("%(cards)s for want of a lower card as cover"),
    "role_costly_few_guards": ngettext_lazy(
        "%(cards)s, covered by only %(count)s low card",
        "%(cards)s, covered by only %(count)s low cards",
        "n",
    ),
    "figure_heart_points": _(
        "Expect %(own)s points in hearts this round, against %(other)s %(versus)s."
    ),
    # Partners
    "figure_heart_points_side": _(
        "The side can expect %(own)s points in hearts, against %(other)s %(versus)s."
    ),
    "figure_queen_side": _(
        "The side's risk of ending with the queen is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_costly_side": _(
        "The side's risk of ending with a costly card is %(own)s%%, against %(other)s%% %(versus)s."
    ),
    "figure_bonus_side": _(
        "The side's chance of ending with a bonus card is %(own)s%%, against %(other)s%% "
        "%(versus)s."
    ),
    "figure_moon_side": _(
        "In trials, the side shot the moon %(own)s%% of the time, against %(other)s%% %(versus)s."
    ),
    "figure_moon_against_side": _(
        "In trials, the opponents shot the moon %(own)s%% of the time, against %(other)s%% "
        "%(versus)s."
    ),
    "fact_spares_partner": _(
        "The %(card)s keeps the %(kept)s off a trick that partner %(other_seat)s is winning."
    ),
    "fact_loads_partner": ngettext_lazy(
        "The %(card)s adds %(count)s point to a trick that partner %(other_seat)s is winning.",
        "The %(card)s adds %(count)s points to a trick that partner %(other_seat)s is winning.",
        "n",
    ),
    "fact_loads_opponents": ngettext_lazy(
        "The %(card)s adds %(count)s point to a trick that the opponents are sure to take.",
        "The %(card)s adds %(count)s points to a trick that the opponents are sure to take.",
        "n",
    ),
    "fact_gives_partner_bonus": _(
        "Partner %(other_seat)s is sure to take this trick, so the %(card)s counts for the side."
    ),
    "fact_helps_partner_moon": _(
        "After the %(card)s, partner %(other_seat)s takes this trick, and a moon is still possible."
    ),
    "fact_stops_partner_moon": _("The %(card)s ends partner %(other_seat)s's chance of a moon."),
    "fact_stops_by_taking_side": _(
        "The %(card)s takes a penalty card, so the opponents cannot shoot the moon."
    ),
    "fact_may_stop_side": _(
        "The %(card)s may win this trick, and then the opponents cannot shoot the moon."
    ),
    "fact_keeps_stopper_side": _(
        "The %(card)s saves the %(kept)s, which could win a heart and stop the opponents' moon."
    ),
    "fact_spends_stopper_side": _(
        "The %(card)s is worth keeping: it could win a heart and stop the opponents' moon."
    ),
    "fact_feeds_side": _(
        "After the %(card)s, more penalty cards go to %(other_seat)s, whose side has them all so "
        "far."
    ),
    "pass_gives_partner": _("This pass goes to the partner. Pass %(things)s."),
    # Only in stored reviews and hints
    "why_same": _("The %(other)s came to the same as the %(card)s in every deal tried."),
    "why_all_same": _(
        "Nothing seems to hang on this: every card came to the same in every deal tried."
    ),
    "why_close": _("The %(other)s may be just as good as the %(card)s."),
    "why_narrow": _("It is a close call with the %(other)s."),
    "why_little": _("Little hangs on it."),
    "figure_points_apart": _("In trials they were about %(gap)s points apart."),
    "figure_chips_apart": _("In trials they were about %(gap)s chips apart."),
    "pass_close": _("Passing %(given)s in place of %(kept)s may be just as good."),
    # Choices that hardly matter, and facts that serve a strategy
    "why_equal": _("It makes no difference: the %(low)s and the %(high)s are equals."),
    "why_own_suit": _("Nobody else has %(suits)s, so any of them wins."),
    "fact_throws_top": _(
        "Throw the %(card)s, the top of this hand's %(suits)s, before it has to win a trick."
    ),
    "fact_shortest_suit": _(
        "The %(card)s works toward running out of %(suits)s, where this hand is short."
    ),
    "fact_leads_beatable": _(
        "The %(card)s can be beaten by %(higher)s of the %(out)s %(suits)s still out."
    ),
    "fact_wins_anyway": _("The %(card)s is likely to win a trick sooner or later, so lead it now."),
    "fact_risks_moon": _(
        "Try the %(card)s now, while the others may still duck. An opponent who beats it ends "
        "the attempt."
    ),
    "fact_draws_higher": _(
        "The %(card)s is sure to win, and may draw out a card that beats the %(kept)s."
    ),
    "fact_wins_or_draws": _(
        "The %(card)s either wins this trick or draws out the %(over)s, the only higher card "
        "still out."
    ),
    "fact_wins_own_costly": _(
        "The %(card)s is itself needed for %(sweeping)s, and can win this trick."
    ),
    "fact_keeps_low_guards": _(
        "Throw the %(card)s and keep the %(suits)s, which are all below the %(target)s."
    ),
    "fact_keeps_stopping_suit": _(
        "Throw the %(card)s and keep the %(suits)s: the %(kept)s could take a trick from "
        "%(other_seat)s."
    ),
    "fact_waits_dead": _("The %(kept)s can wait: nobody else can lead %(suits)s."),
    "fact_waits_covered": ngettext_lazy(
        "The %(kept)s can wait, with %(count)s lower card as cover.",
        "The %(kept)s can wait, with %(count)s lower cards as cover.",
        "n",
    ),
    "why_kept_for_moon": _("The %(kept)s stays, to keep a chance of %(sweeping)s."),
    "why_kept_to_stop": _("Keeping the %(kept)s lowers the risk of an opponent %(sweeping)s."),
    "fact_may_take_bonus": _(
        "The %(card)s may take this trick, in which the %(bonus)s scores %(points)s."
    ),
    "why_any": _("Little hangs on this card."),
    "why_any_but_costly": _(
        "Little hangs on this card, but hold back the %(kept)s, which could take this trick."
    ),
    "why_any_but_exit": _("Little hangs on this card, but save the %(kept)s to duck with."),
    "why_nobody_clear": _(
        "It makes no difference: everyone who could win the pool has taken a heart."
    ),
    "why_no_stop": _("No card here is likely to stop %(other_seat)s from %(sweeping)s."),
    "why_moon_remote": _("The risk of %(other_seat)s %(sweeping)s is only %(own)s%%."),
    "why_moon_stays": _(
        "The risk of %(other_seat)s %(sweeping)s is %(own)s%%, and no other card lowers it much."
    ),
    "why_moon_accepted": _(
        "This accepts a risk of %(own)s%% of %(other_seat)s %(sweeping)s, which the %(other)s "
        "would end."
    ),
    "why_moon_raised": _(
        "This accepts a risk of %(own)s%% of %(other_seat)s %(sweeping)s, against %(other)s%% "
        "%(versus)s."
    ),
    "fact_leaves_low": _(
        "Throw the %(card)s: that leaves only the %(kept)s, which ducks %(higher)s of the "
        "%(out)s %(suits)s still out."
    ),
    "fact_leads_into_void": _(
        "%(other_seat)s has no %(suits)s and can throw anything on the %(card)s, but kept it "
        "could win a costlier trick."
    ),
    "fact_pays_for_exit": ngettext_lazy(
        "The %(card)s takes only %(count)s point, and saves the %(kept)s to get off lead with.",
        "The %(card)s takes only %(count)s points, and saves the %(kept)s to get off lead with.",
        "n",
    ),
    "fact_ducks_own_costly": ngettext_lazy(
        "The %(card)s ducks. The %(costly)s would win this trick, and costs %(count)s point.",
        "The %(card)s ducks. The %(costly)s would win this trick, and costs %(count)s points.",
        "n",
    ),
    "fact_offers_costly": ngettext_lazy(
        "The %(card)s costs %(count)s point if it wins, but the %(over)s may still beat it.",
        "The %(card)s costs %(count)s points if it wins, but the %(over)s may still beat it.",
        "n",
    ),
    "fact_pays_for_catcher": ngettext_lazy(
        "Winning with the %(card)s costs its own %(count)s point now. Kept, it could catch the "
        "%(costly)s as well.",
        "Winning with the %(card)s costs its own %(count)s points now. Kept, it could catch the "
        "%(costly)s as well.",
        "n",
    ),
    "why_either_way": _(
        "A close call: the %(card)s risks this trick, but kept it could win a costlier one."
    ),
    "why_takes_either_way": _(
        "A close call: the %(card)s takes this trick, but kept it could win a costlier one."
    ),
    "why_usual_duck": _("Ducking higher with the %(other)s is usual, and about as good here."),
    "why_now_or_later": _(
        "A close call: the %(card)s may catch the %(costly)s now, but kept it could do so later."
    ),
    "why_also": _("The %(other)s may be just as good."),
    "why_higher_wins": _("The %(kept)s would take this trick more often."),
    "why_higher_stays": _("The %(kept)s is higher, but better kept."),
    "why_weaker_stays": _("The %(kept)s is weaker, but playing it now did worse in trials."),
    "why_higher_for_bonus": _("The %(kept)s stays, since it could win a bonus."),
    "fact_wins_while_safe": _(
        "The %(card)s is likely to win a trick anyway. Play it while no later player has shown "
        "out of %(suits)s."
    ),
    "fact_risks_few_points": _(
        "Play the %(card)s while this trick has few points. Kept, it could win a costlier one."
    ),
    "fact_must_win": _("Every card wins this trick, and the %(card)s does so most cheaply."),
    "fact_leads_loser": _(
        "The %(card)s can be beaten, so lead it early, and save the %(kept)s, which cannot."
    ),
    "fact_free_lead": _(
        "This trick is harmless, so take it with the %(card)s and choose the next lead."
    ),
    "fact_pays_to_shed": ngettext_lazy(
        "The %(card)s takes only %(count)s point now. Kept, it could win a costlier trick.",
        "The %(card)s takes only %(count)s points now. Kept, it could win a costlier trick.",
        "n",
    ),
    "why_as_good": _("There is little to choose between the %(other)s and the %(card)s."),
    "pass_as_good": _("No clear difference was found from passing %(cards)s."),
    "role_void_for_costly": _(
        "%(cards)s to run out of %(suits)s, so that the %(costly)s can be thrown"
    ),
    "fact_ducks_points": ngettext_lazy(
        "The %(card)s ducks a trick with %(count)s point in it.",
        "The %(card)s ducks a trick with %(count)s points in it.",
        "n",
    ),
    "fact_ducks_void": _(
        "%(other_seat)s has no %(suits)s and is still to play, so duck with the %(card)s."
    ),
    "fact_avoids_dead_suit": _("Nobody else has %(suits)s, so leading one wins the trick."),
    "fact_stays_beatable": _(
        "No card can duck. The %(card)s stays under the %(over)s, so a later player may take "
        "the lead."
    ),
    "fact_can_be_beaten": _("The %(card)s can be beaten, but the %(kept)s is sure to win."),
    "fact_wins_early": _(
        "Play the %(card)s while no later player has shown out of %(suits)s, and save the %(kept)s."
    ),
    "fact_keeps_way_out": _(
        "Nothing can beat the %(card)s, so it goes. The %(kept)s can still lose a trick."
    ),
    "fact_gives_points": ngettext_lazy(
        "The %(card)s puts %(count)s point on an opponent's trick.",
        "The %(card)s puts %(count)s points on an opponent's trick.",
        "n",
    ),
    "fact_leaves_lead": _(
        "The %(card)s leaves this trick, and the next lead, to partner %(other_seat)s."
    ),
    "fact_waits_for_leader": _(
        "The %(card)s saves the %(kept)s for %(other_seat)s, who leads the game and cannot "
        "win this trick."
    ),
}

_USUAL_CARDS = {("QS", 13), ("JD", -10)}
_USUAL_WORDING = {
    "figure_costly": "figure_queen",
    "figure_costly_side": "figure_queen_side",
    "figure_bonus": "figure_jack",
    "fact_sheds_costly": "fact_sheds_queen",
    "fact_keeps_costly": "fact_keeps_queen",
    "fact_ducks_costly": "fact_ducks_queen",
    "fact_takes_costly": "fact_takes_queen",
    "fact_may_take_costly": "fact_may_take_queen",
    "fact_sheds_costly_catcher": "fact_sheds_catcher",
    "fact_holder_has_played": "fact_queen_has_played",
    "fact_leaves_costly_catcher": "fact_leaves_catcher",
    "fact_stays_under_costly": "fact_stays_under",
    "fact_flushes_costly": "fact_flushes",
    "fact_flushes_passed_costly": "fact_flushes_passed",
    "fact_risks_costly": "fact_invites",
    "fact_risks_passed_costly": "fact_invites_passed",
    "fact_risks_costly_discard": "fact_invites_void",
    "fact_empties_suit_for_costly": "fact_makes_way",
    "fact_safe_from_costly": "fact_safe_from_queen",
    "fact_holds_back_costly": "fact_holds_back",
    "fact_takes_bonus": "fact_takes_jack",
    "fact_gives_bonus": "fact_gives_jack",
    "fact_keeps_bonus": "fact_keeps_jack",
    "fact_keeps_bonus_catcher": "fact_keeps_jack_catcher",
    "fact_may_catch_bonus": "fact_hunts_jack",
    "pass_gives_costly_guards": "pass_gives_guards",
    "role_costly": "role_queen",
    "role_costly_no_guards": "role_no_guards",
    "role_costly_few_guards": "role_few_guards",
}
"""Stored reviews and hints hold the codes on the right too, so those must never be removed."""


def wording(message: Message) -> str:
    """Return the code of the sentence that explains a move, given the explanation's message.

    The usual Q♠ and J♦ have shorter sentences of their own.
    """
    params = message.params
    if message.code not in _USUAL_WORDING:
        return message.code
    card = params.get("costly") or params.get("bonus") or params["codes"]
    is_usual = (str(card), params["points"]) in _USUAL_CARDS
    # Next to another queen or jack, "the queen" or "the jack" would be ambiguous.
    others = (params[name] for name in ("card", "kept") if name in params)
    is_clear = all(each is card or each.rank != card.rank for each in others)
    return _USUAL_WORDING[message.code] if is_usual and is_clear else message.code
