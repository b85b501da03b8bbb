"""Validation of a browser's PushSubscription."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext

from accounts.models import PushDevice
from games.services.notifications import push

AUTH_BYTES, PUBLIC_KEY_BYTES = 16, 65
# The first match counts: Edge also calls itself Chrome, and Chrome calls itself Safari.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    **{name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac")},
    "CrOS": "ChromeOS",
    "Linux": "Linux",
}


class SubscriptionForm(forms.ModelForm[PushDevice]):
    class Meta:
        model = PushDevice
        fields = ["endpoint", "p256dh", "auth"]

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not push.is_allowed(endpoint):
            raise ValidationError(
                gettext(
                    "This site does not send to that push service. Use Chrome, Firefox, Safari "
                    "or Edge, or ask whoever runs the site to allow it."
                )
            )
        return endpoint

    def clean_p256dh(self) -> str:
        from cryptography.hazmat.primitives.asymmetric import ec  # noqa: PLC0415 (it takes 8 MB)

        key = self._key("p256dh", PUBLIC_KEY_BYTES)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), key)
        except ValueError:
            raise ValidationError(gettext("This key is not valid.")) from None
        return urlsafe_base64_encode(key)

    def clean_auth(self) -> str:
        return urlsafe_base64_encode(self._key("auth", AUTH_BYTES))

    def validate_unique(self) -> None:
        """Skip the uniqueness check: a known push endpoint has its subscription replaced."""

    def _key(self, field: str, length: int) -> bytes:
        try:
            key = urlsafe_base64_decode(self.cleaned_data[field])
        except ValueError:
            key = b""
        if len(key) != length:
            raise ValidationError(gettext("This key is not valid."))
        return key


def device_name(user_agent: str) -> str:
    """Return a name such as "Firefox, Android", or "" for an unknown browser and system."""
    found = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))
