"""Error messages for clubs and challenges."""

from typing import Any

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
    "too_many_seasons": _("A club can have up to %(most)s seasons."),
    "last_organiser": _("A club needs an organiser. Make someone else one first, or close it."),
    "not_oneself": _("To go yourself, leave the club."),
    "not_a_member": _("That person is no longer a member."),
    "organiser_needs_account": _("%(name)s is a guest, and needs an account to be an organiser."),
    "nobody_sitting": _("Nobody has sat down yet."),
    "everyone_playing": _("Everyone who has sat down is still playing."),
    "event_needs_two": _("An event needs two or more people, to compare."),
    "club_deals_next": _("An organiser starts the club’s next game."),
    "pad_not_over": _("That pad’s game is not over yet."),
    "pad_counted": _("That pad’s game is counted already. Strike it first to count it afresh."),
    "pad_needs_members": _("Choose a member for at least one name, and no member twice."),
    "no_challenge": _("Only your own finished game against computers can be a challenge."),
    "challenge_too_long": _("A challenge can have up to %(most)s rounds."),
    "too_many_challenges": _("You can have up to %(most)s open challenges. Close one first."),
    "challenge_closed": _("This challenge has closed."),
    "challenge_full": _("Up to %(most)s people can take up one challenge, and that many have."),
}
