"""The form for reporting a player."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from games.models import Reason


class ReportForm(forms.Form):
    person = forms.TypedChoiceField(label=gettext_lazy("Who"), coerce=int)
    reason = forms.ChoiceField(
        label=gettext_lazy("What for"), choices=Reason, widget=forms.RadioSelect
    )
    details = forms.CharField(
        label=gettext_lazy("What happened (optional)"),
        required=False,
        max_length=500,
        help_text=gettext_lazy(
            "The table’s chat is sent too. The player is not told who reported them."
        ),
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, data: Any, *, people: Sequence[User], chosen: str | None) -> None:
        super().__init__(data, initial={"person": chosen}, auto_id="report-%s")
        field = self.fields["person"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", gettext("Choose…")), *((person.pk, person.name) for person in people)]
