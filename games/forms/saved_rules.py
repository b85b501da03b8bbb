"""The form that renames saved rules."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.saved_rules import LONGEST_NAME

from .fields import NameField


class RenameForm(forms.Form):
    name = NameField(label=_("Name"), max_length=LONGEST_NAME)
