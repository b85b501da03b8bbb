"""Translated text for clubs and challenges: errors, notifications and descriptions of schedules."""

from datetime import datetime
from typing import Any

from django.utils import dateformat
from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "organisers_only": _("Only an organiser of this club can do that."),
    "club_closed": _("This club is closed."),
    "club_needs_account": _("A club needs an account to found it. Sign up first."),
    "invitation_replaced": _("This invitation has been replaced. Ask a member for the new one."),
    "removed_from_club": _(
        "You were removed from this club. Only an organiser can let you back in."
    ),
    "club_full": _("This club is full: a club can have up to %(most)s members."),
    "too_many_clubs": _("One person can be in up to %(most)s open clubs. Leave one first."),
    "club_removes": _("At a club, only an organiser can remove someone, from its list of members."),
    "club_sets_table_talk": _("At a club, the club’s rules say whether partners may type."),
    "too_many_seasons": _("A club can have up to %(most)s seasons."),
    "last_organiser": _("A club needs an organiser. Make someone else one first, or close it."),
    "not_oneself": _("To go yourself, leave the club."),
    "not_a_member": _("That person is no longer a member."),
    "organiser_needs_account": _("%(name)s is a guest, and needs an account to be an organiser."),
    "nobody_sitting": _("Nobody has sat down yet."),
    "everyone_playing": _("Everyone who has sat down is still playing."),
    "event_needs_two": _("An event needs two or more people, to compare."),
    "club_deals_next": _("The club’s next game starts from the club’s page."),
    "club_not_by_turns": _("This club has no games by turns."),
    "turns_need_two": _("A game by turns needs two people on the list with room for another game."),
    "dealt_by_turns": _("Your game by turns at %(club)s has begun."),
    "night_gone": _("That night is over, or was called off."),
    "night_time_passed": _("The time that it was moved from has passed."),
    "too_many_night_changes": _("You can change nights up to %(most)s times an hour."),
    "too_many_answers": _("That is a lot of answers. Try again in a minute."),
    "night_planned": _("%(club)s meets on %(when)s. Are you coming?"),
    "night_tomorrow": _("%(club)s meets tomorrow: %(when)s."),
    "night_starting": _("The night at %(club)s is starting. Come and sit down."),
    "night_moved": _("A night at %(club)s has moved to %(when)s. Are you coming?"),
    "night_cancelled": _("The night at %(club)s on %(when)s is cancelled."),
    "night_restored": _("The night at %(club)s on %(when)s is on again."),
    "nights_changed": _("%(club)s has a new schedule. The next night is on %(when)s."),
    "nights_called_off": _("All coming nights at %(club)s are cancelled."),
    "pad_not_over": _("That pad’s game is not over yet."),
    "pad_counted": _("That pad’s game is counted already. Strike it first to count it afresh."),
    "pad_needs_members": _("Choose a member for at least one name, and no member twice."),
    "no_challenge": _("Only your own finished game against computers can be a challenge."),
    "challenge_too_long": _("A challenge can have up to %(most)s rounds."),
    "too_many_challenges": _("You can have up to %(most)s open challenges. Close one first."),
    "challenge_closed": _("This challenge has closed."),
    "challenge_full": _("Up to %(most)s people can take up one challenge, and that many have."),
}

# By a schedule's `repeat`, or for a monthly one by its week of the month.
_SCHEDULES = {
    "weekly": _("Every %(weekday)s at %(time)s (%(zone)s)"),
    "fortnightly": _("Every second %(weekday)s at %(time)s (%(zone)s)"),
    1: _("The first %(weekday)s of each month at %(time)s (%(zone)s)"),
    2: _("The second %(weekday)s of each month at %(time)s (%(zone)s)"),
    3: _("The third %(weekday)s of each month at %(time)s (%(zone)s)"),
    4: _("The fourth %(weekday)s of each month at %(time)s (%(zone)s)"),
    -1: _("The last %(weekday)s of each month at %(time)s (%(zone)s)"),
}


def schedule_sentence(pattern: str | int, first: datetime, zone: str) -> str:
    return _SCHEDULES[pattern] % {
        "weekday": dateformat.format(first, "l"),
        "time": f"{first:%H:%M}",
        "zone": zone.replace("_", " "),
    }
