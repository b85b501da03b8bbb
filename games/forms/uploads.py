"""Uploading or pasting game records."""

import io
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from games.services.archive.uploads import ParsedUpload, read_upload, rounds_for_later
from games.services.core.errors import RefusedError


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A file of records"), required=False, allow_empty_file=True
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste a record"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            attrs={
                "rows": 4,
                "spellcheck": "false",
                "placeholder": '{"format": "hearts-record/1", …',
                "translate": "no",
            }
        ),
    )
    content: bytes
    rounds_for_later: int
    reading: ParsedUpload  # not set if the upload is large enough to be queued

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if file and text.strip():
            raise ValidationError(
                gettext("There is both a file and pasted text. Give just one of them.")
            )
        if not file and not text.strip():
            raise ValidationError(gettext("Choose a file, or paste a record."))
        self.content = file.read() if file else text.encode()
        try:
            self.rounds_for_later = rounds_for_later(self.content)
            if not self.rounds_for_later:
                self.reading = read_upload(io.BytesIO(self.content))
        except RefusedError as refusal:
            raise ValidationError(str(refusal)) from None
