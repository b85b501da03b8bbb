"""Notifications and error messages for friends and invitations."""

from typing import Any

from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "friend_request": _("%(sender)s would like to be friends."),
    "friend_accepted": _("You and %(sender)s are now friends."),
    "invited": _("%(sender)s invites you to a game."),
    "invited_by_turns": _("%(sender)s invites you to a game by turns."),
    "one_more": _("%(sender)s and the others are waiting for one more."),
    "person_declined": _("%(name)s cannot come this time."),
    "cannot_befriend": _("You cannot add %(name)s as a friend."),
    "no_such_person": _("That player was not found."),
    "too_many_guest_requests": _(
        "Guests on your network have sent too many requests. Sign in, or try again tomorrow."
    ),
    "request_withdrawn": _("That request has been withdrawn."),
    "ask_again_later": _(
        "%(name)s has said no for now. You can ask again %(days)s days after that answer."
    ),
    "asked_too_often": _("You can ask %(name)s up to %(most)s times a day."),
    "too_many_requests": _("You can ask up to %(most)s people a day. Try again tomorrow."),
    "too_many_open_requests": _("You can have up to %(most)s open requests. Cancel one first."),
    "too_many_requests_waiting": _(
        "%(name)s has too many requests to answer. Send them your friend link instead."
    ),
    "too_many_friends": _("%(name)s already has %(most)s friends, which is the limit."),
    "not_oneself_blocked": _("You cannot block yourself."),
    "friends_only": _("You can invite only your friends. Anyone can join with the room’s link."),
    "cannot_invite": _("You cannot invite %(name)s to this table."),
    "invitation_declined": _("%(name)s has already said no to this table."),
    "invitation_closed": _("This invitation is no longer open."),
    "invited_too_often": _("You can invite %(name)s up to %(most)s times an hour."),
    "too_many_invitations": _("You can send up to %(most)s invitations an hour."),
    "nobody_to_invite": _("Nobody from that game can be invited."),
}
