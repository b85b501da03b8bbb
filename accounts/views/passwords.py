"""Changing a password, and resetting a forgotten one by e-mail."""

from typing import Any

from axes.utils import reset as forget_failed_attempts
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext

from accounts import mail
from accounts.forms import NewPasswordForm, PasswordChangeForm, PasswordResetForm
from accounts.limits import RateLimit, client_address
from accounts.models import OutgoingMail
from accounts.services import addresses, letters, push_devices
from accounts.services.guests import guest_of
from accounts.services.resubmission import browser_mark

RESETS_FROM_ADDRESS = RateLimit("resets-from", count=100, seconds=3600)
RESETS_TO_MAILBOX = RateLimit("resets-to", count=5, seconds=3600)
DAILY_RESETS_TO_MAILBOX = RateLimit("daily-resets-to", count=10, seconds=86400)
RESET_RESUBMISSIONS = RateLimit("reset-resubmissions", count=1, seconds=60)
CHANGES = RateLimit("password-changes", count=10, seconds=300)
RECEIPT_COOKIE = "password_changed"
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
        messages.success(
            self.request, gettext("Your password is changed. Other devices are signed out.")
        )
        with push_devices.keeping_subscription(self.request):
            response = super().form_valid(form)
        response.set_cookie(
            RECEIPT_COOKIE, _receipt(form), RESUBMIT_SECONDS, path=self.request.path, httponly=True
        )
        return response

    def form_invalid(self, form: Any) -> HttpResponse:
        if constant_time_compare(self.request.COOKIES.get(RECEIPT_COOKIE, ""), _receipt(form)):
            messages.success(self.request, gettext("That is now your password."))
            return redirect(self.get_success_url())
        return super().form_invalid(form)


def _receipt(form: Any) -> str:
    """Return a keyed hash of a password change, to recognise the form if it is resubmitted."""
    facts = repr([form.user.password, *map(form.data.get, form.fields)])
    return salted_hmac(__name__, facts, algorithm="sha256").hexdigest()


class PasswordResetView(auth.PasswordResetView):
    """Mails a password reset link. Guests may ask too, as they may be locked out of an account."""

    form_class = PasswordResetForm
    template_name = "accounts/password_reset.html"
    success_url = reverse_lazy("accounts:password_reset_done")

    def form_valid(self, form: Any) -> HttpResponse:
        mailbox = addresses.mailbox(form.cleaned_data["email"])
        too_many = gettext("Too many links have been asked for. Try again in an hour.")
        if not RESETS_FROM_ADDRESS.allow(client_address(self.request)):
            return self.refuse(form, too_many)
        if RESETS_TO_MAILBOX.exceeded(mailbox):
            return self.refuse(form, too_many)
        if DAILY_RESETS_TO_MAILBOX.exceeded(mailbox):
            return self.refuse(
                form, gettext("Too many links have been asked for. Try again tomorrow.")
            )
        browser = browser_mark(self.request)
        is_repeat = browser and not RESET_RESUBMISSIONS.allow(
            (browser, form.cleaned_data["email"].casefold())
        )
        if (
            not is_repeat
            and RESETS_TO_MAILBOX.allow(mailbox)
            and DAILY_RESETS_TO_MAILBOX.allow(mailbox)
        ):
            self.send_link(form)
        return redirect(self.get_success_url())

    def refuse(self, form: Any, why: str) -> HttpResponse:
        form.add_error(None, why)
        return self.render_to_response(self.get_context_data(form=form), status=429)

    def send_link(self, form: Any) -> None:
        for user in form.get_users(form.cleaned_data["email"]):
            if mail.goes_to_console():  # Nothing is mailed: the host passes the link on.
                letters.write(
                    user=user,
                    purpose=OutgoingMail.Purpose.RESET,
                    language=addresses.language_of(user),
                    origin=trusted_origin(self.request),
                ).send()
            else:
                addresses.ask_to_reset(user=user, network=client_address(self.request))


class PasswordResetDoneView(auth.PasswordResetDoneView):
    template_name = "accounts/password_reset_done.html"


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
    """Return the origin for links in mail. Never the Host header, which the client chooses."""
    if configured := settings.HEARTS_ORIGIN or settings.HEARTS_LAN_ORIGIN:
        return str(configured)
    host, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]  # Our end of the socket.
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
