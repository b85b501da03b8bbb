from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.models import Seat


class NoticeForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Notice"),
        max_length=300,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
    )

    def clean_text(self) -> str:
        return " ".join(self.cleaned_data["text"].split())


class HandOverForm(forms.Form):
    player = forms.TypedChoiceField(
        label=gettext_lazy("Whose seat"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": gettext_lazy("That player has left the table.")},
    )

    def __init__(self, data: Any, seats: Iterable[Seat]) -> None:
        super().__init__(data)
        field = self.fields["player"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(seat.player_id, seat.name) for seat in seats if seat.player_id]
