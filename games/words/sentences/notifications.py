"""Sentences for notifications that belong to no other feature's module."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "challenge_answered": _("%(sender)s has played your challenge. See who did better."),
}
