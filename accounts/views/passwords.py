"""Changing a password, and resetting a forgotten one by e-mail."""

from typing import Any
from urllib.parse import urlsplit

from axes.utils import reset as forget_failed_attempts
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.hashers import check_password
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext

from accounts import mail
from accounts.forms import NewPasswordForm, PasswordChangeForm, PasswordResetForm
from accounts.limits import RateLimit, client_address
from accounts.services.guests import guest_of
from accounts.services.resubmission import browser_mark

RESETS_FROM_ADDRESS = RateLimit("resets-from", count=100, seconds=3600)
RESETS_TO_MAILBOX = RateLimit("resets-to", count=5, seconds=3600)
ONE_PRESS = RateLimit("reset-press", count=1, seconds=60)
CHANGES = RateLimit("password-changes", count=10, seconds=300)
RESUBMIT_SECONDS = 60


class PasswordChangeView(auth.PasswordChangeView):
    form_class = PasswordChangeForm
    template_name = "accounts/password_change.html"
    success_url = reverse_lazy("accounts:account")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if guest_of(request):
            return redirect("accounts:signup")
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not CHANGES.allow(request.user.pk):
            messages.error(request, gettext("Too many tries. Wait five minutes."))
            return redirect(request.path)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        cache.set(self._replaced_hash_key, form.user.password, RESUBMIT_SECONDS)
        messages.success(
            self.request, gettext("Your password is changed. Other devices are signed out.")
        )
        return super().form_valid(form)

    def form_invalid(self, form: Any) -> HttpResponse:
        if self._is_resubmitted(form):
            messages.success(self.request, gettext("That is now your password."))
            return redirect(self.get_success_url())
        return super().form_invalid(form)

    @property
    def _replaced_hash_key(self) -> str:
        return f"replaced-password:{self.request.user.pk}"

    def _is_resubmitted(self, form: Any) -> bool:
        """Whether the form asks for exactly the change that has just been made."""
        replaced = cache.get(self._replaced_hash_key)
        return (
            replaced is not None
            and list(form.errors) == ["old_password"]
            and check_password(form.data.get("old_password"), replaced)
            and form.user.check_password(form.cleaned_data["new_password2"])
        )


class PasswordResetView(auth.PasswordResetView):
    """Open to guests too: someone who has forgotten a password is likely to be playing as one."""

    form_class = PasswordResetForm
    template_name = "accounts/password_reset.html"
    success_url = reverse_lazy("accounts:password_reset_done")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(to_console=mail.goes_to_console(), **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        address = form.cleaned_data["email"]
        too_many = gettext("Too many links have been asked for. Try again in an hour.")
        if not RESETS_FROM_ADDRESS.allow(client_address(self.request)):
            return self.refuse(form, too_many, status=429)
        if not mail.would_be_accepted(address):
            why = gettext(
                "No link was sent: this site cannot send mail to that address just now. "
                "Try again later, or ask whoever runs the site to set a new password for you."
            )
            return self.refuse(form, why, status=503)
        if RESETS_TO_MAILBOX.exceeded(address.casefold()):
            return self.refuse(form, too_many, status=429)
        browser = browser_mark(self.request)
        is_repeat = browser and not ONE_PRESS.allow((browser, address.casefold()))
        if not is_repeat and RESETS_TO_MAILBOX.allow(address.casefold()):
            self.send_link(form)
        return redirect(self.get_success_url())

    def refuse(self, form: Any, why: str, *, status: int) -> HttpResponse:
        form.add_error(None, why)
        return self.render_to_response(self.get_context_data(form=form), status=status)

    def send_link(self, form: Any) -> None:
        origin = urlsplit(trusted_origin(self.request))
        form.save(
            domain_override=origin.netloc,
            use_https=origin.scheme == "https",
            subject_template_name="accounts/password_reset_subject.txt",
            email_template_name="accounts/password_reset_email.txt",
        )


class PasswordResetDoneView(auth.PasswordResetDoneView):
    template_name = "accounts/password_reset_done.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(to_console=mail.goes_to_console(), **kwargs)


class PasswordResetConfirmView(auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/password_reset_confirm.html"
    success_url = reverse_lazy("accounts:login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_attempts(username=form.user.username_key)
        words = gettext("Your password is set. Sign in as %(name)s.")
        messages.success(self.request, words % {"name": form.user.name})
        return super().form_valid(form)


def trusted_origin(request: HttpRequest) -> str:
    """Where a mailed link leads. Never the Host header: whoever asks for the mail chooses that."""
    if configured := settings.HEARTS_ORIGIN or settings.HEARTS_LAN_ORIGIN:
        return str(configured)
    host, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]  # Our end of the socket.
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
