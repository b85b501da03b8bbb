"""Error messages for requests that a service refuses."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES: dict[str, Any] = {
    # Play
    "late": _("The table has moved on"),
    "not_seated": _("You are not seated at this table"),
    "not_dealt": _("The cards have not been dealt"),
    "game_waiting": _("The game has not started"),
    "game_playing": _("The game is under way"),
    "game_paused": _("The game is paused"),
    "game_ended": _("The game is over"),
    "still_in_game": _("You are still in the game"),
    "bad_moon_choice": _("Choose one of the two ways to score the moon"),
    "pause_needs_friends": _("Only a game with friends can be paused"),
    "paused_by_admin": _("An administrator paused this game, and only one can resume it"),
    "no_hints": _("There are no hints in this game"),
    "hint_out_of_turn": _("Ask for a hint when it is your turn"),
    "hints_used_up": _("You have used all three hints in this game"),
    "nothing_to_take_back": _("There is no card to take back in this round"),
    "no_aids": _("That is only for games against computers"),
    "no_aids_when_rated": _("A rated game has no card counter and no take-backs"),
    "not_rated_here": _(
        "A game with these rules cannot be rated, since the computers’ ratings were not measured "
        "for it"
    ),
    "no_coach": _("There is no coach in this game"),
    "coach_off": _("Turn the coach on in the preferences first"),
    "coach_out_of_turn": _("Ask the coach when it is your turn"),
    "coach_no_stake": _("You are out of chips, so no card can help you"),
    "puzzle_pick_one": _("Choose one card"),
    # Chat and reports
    "chat_too_long": ngettext_lazy(
        "A message can have at most %(count)s character",
        "A message can have at most %(count)s characters",
        "n",
    ),
    "chat_too_fast": _("That is a lot of messages: wait a few seconds"),
    "chat_muted": _("An administrator has muted you, so you cannot chat"),
    "chat_with_computers": _("The computers do not chat"),
    "phrases_only": _("Public tables have set phrases only"),
    "no_table_talk": _("Partners have set phrases only until the round is over"),
    "not_at_table": _("Choose someone else who is at the table"),
    "never_at_table": _("Choose someone else who has been at the table"),
    "already_reported": _("You have already reported %(name)s from this table"),
    "too_many_reports": ngettext_lazy(
        "You can send %(count)s report an hour. Try again later",
        "You can send %(count)s reports an hour. Try again later",
        "n",
    ),
    # Getting a seat
    "name_taken": _("Another player is already called %(name)s. Pick another name."),
    "too_many_games": ngettext_lazy(
        "You have %(count)s unfinished game, the most that one person can have. "
        "Finish or leave one first.",
        "You have %(count)s unfinished games, the most that one person can have. "
        "Finish or leave one first.",
        "n",
    ),
    "no_such_queue": _("Play online offers Black Lady to 100 or to 50, and Chip pool"),
    "members_only": _("Only members can play on this site now. Sign in to play again"),
    "barred": _("The host removed you from this room"),
    "table_unavailable": _("That table has no seat for you now. Pick another, or open a new one."),
    "seat_taken": _("That seat has been taken"),
    "room_full": _("This room is full"),
    "too_few_seats": _(
        "There are %(people)s people in this room, so %(wanted)s seats are too few. "
        "Choose more seats, or remove someone first."
    ),
    "company_changed": _("Someone has just come or gone. People here now: %(people)s"),
    "host_only": _("Only the host can do that"),
    "seat_attended": _("That seat’s player is at the table"),
    "seat_claimed": _("Someone else is asking for that seat. Ask the table to turn them down"),
    "cannot_vouch": _("Someone who has been at the table for longer must answer that request"),
    "no_seat_to_take_back": _("You have no seat to take back here"),
    "claim_gone": _("That request has been withdrawn, or has run out"),
    "daily_needs_account": _("The daily deal is one attempt each, so it needs an account"),
    "daily_closed": _(
        "A daily deal stays closed until you have finished it yourself, or its day is over."
    ),
    # Reviews and practice
    "review_too_early": _("A game is analysed only once it is over."),
    "review_queue_full": ngettext_lazy(
        "The queue is full: it holds %(count)s round. Try again in a few minutes.",
        "The queue is full: it holds %(count)s rounds. Try again in a few minutes.",
        "n",
    ),
    "too_many_reviews": ngettext_lazy(
        "You can ask for %(count)s analysis an hour. Try later.",
        "You can ask for %(count)s analyses an hour. Try later.",
        "n",
    ),
    "too_many_reviews_from_network": ngettext_lazy(
        "Your network can ask for %(count)s analysis an hour. Try later.",
        "Your network can ask for %(count)s analyses an hour. Try later.",
        "n",
    ),
    "practice_too_early": _("A game can be practised only once it is over."),
    "no_finished_round": _("This game has no finished round %(round)s."),
    "practice_too_far": ngettext_lazy(
        "Only a game’s first %(count)s round can be practised.",
        "Only a game’s first %(count)s rounds can be practised.",
        "n",
    ),
    "practice_seat_out": _("That seat was out of chips, and had nothing to play for."),
    "practice_round_over": _(
        "The round is over by then. Step back to a card that is still to play."
    ),
    # Uploads
    "in_record": _("Record %(number)s: %(cause)s"),
    "nothing_to_review": _("it has no finished round to review"),
    "too_many_uploads": _("You have %(count)s uploads waiting. Send this one when they are done."),
    "upload_failed": _("The site could not store record %(number)s, and stopped there."),
    "upload_too_big": _(
        "One upload adds at most %(rounds)s rounds. Upload the same file again to add the rest."
    ),
    "upload_too_broken": _(
        "Too many records have faults, so reading stopped at record %(number)s."
    ),
    "upload_is_spreadsheet": _(
        "This is the spreadsheet of your history: it holds results, not games. "
        "Upload the file from “All records” instead, which has every card."
    ),
    # Administrators
    "player_gone": _("That player has left the table"),
    "not_stuck": _("The game is not stuck"),
    # Sockets
    "no_action": _('A message must be a JSON object with an "action"'),
    "unknown_action": _("There is no such action"),
    "bad_field": _('The message needs a valid "%(field)s"'),
    "not_saved": _(
        "The server could not save that, so nothing has changed. Try again in a moment."
    ),
}
