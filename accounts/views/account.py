"""Views for signing up and in, the account page, and deleting an account."""

import copy
from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.utils.decorators import method_decorator
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from accounts.forms import DeleteAccountForm, EmailForm, NicknameForm, SignInForm, SignUpForm
from accounts.limits import RateLimit, client_address
from accounts.models import NAME_TAKEN, Admission, Invitation, User
from accounts.services import sessions
from accounts.services.access import has_account
from accounts.services.deletion import delete_account
from accounts.services.guests import guest_of
from accounts.services.resubmission import account_already_made
from accounts.views.addresses import ask_to_confirm

NEW_ACCOUNTS = RateLimit("new-accounts", count=1000, seconds=3600)


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUpView(auth.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "home"
    invitation: Invitation | None = None

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if refusal := self.closed_response():
            return self.resubmission_response() or refusal
        return super().dispatch(request, *args, **kwargs)

    def closed_response(self) -> HttpResponse | None:
        """Return the "sign-up is closed" page, or None if sign-up is open.

        The page is not rendered yet, since rendering it would consume the flash messages.
        """
        if Admission.current().takes_sign_ups:
            return None
        context = {"next": self.get_redirect_url()}
        status = 403 if self.request.method == "POST" else 200
        return TemplateResponse(self.request, "accounts/signup_closed.html", context, status=status)

    def get_form_kwargs(self) -> dict[str, Any]:
        # A copy, or an invalid form would change `request.user`.
        return super().get_form_kwargs() | {"instance": copy.copy(guest_of(self.request))}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            next=self.get_redirect_url(), invited=self.invitation is not None, **kwargs
        )

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        if not NEW_ACCOUNTS.allow(client_address(self.request)):
            form.add_error(
                None,
                gettext("Too many new accounts have come from your network. Try again in an hour."),
            )
            return self.render_to_response(self.get_context_data(form=form), status=429)
        user = form.save(commit=False)
        try:
            self.sign_up(user)
        except ValidationError as refusal:
            form.add_error(None, refusal.messages[0])
        except IntegrityError:
            if not User.objects.named(user.username).exists():
                raise
            form.add_error("username", NAME_TAKEN)  # Taken since the form was validated.
        if form.errors:
            return self.form_invalid(form)
        response = self.welcome(user)
        ask_to_confirm(self.request, user)
        return response

    def sign_up(self, user: User) -> None:
        sessions.sign_up(self.request, user=user, invitation=self.invitation)

    def form_invalid(self, form: SignUpForm) -> HttpResponse:
        return self.resubmission_response() or super().form_invalid(form)

    def resubmission_response(self) -> HttpResponse | None:
        """If an earlier copy of this form created the account, sign in and redirect as it did."""
        user = account_already_made(self.request)
        if user is None:
            return None
        if has_account(self.request) and self.request.user == user:
            return redirect(self.get_success_url())
        sessions.sign_in(self.request, user=user)
        return self.welcome(user)

    def welcome(self, user: User) -> HttpResponse:
        words = gettext("Welcome, %(name)s. Your account is ready.")
        messages.success(self.request, words % {"name": user.name})
        return redirect(self.get_success_url())


class InvitationView(SignUpView):
    """Sign-up by an invitation link, which works even when sign-up is closed."""

    def closed_response(self) -> HttpResponse | None:
        token = slugify(self.kwargs["token"])  # Drops a full stop that was copied with the link.
        self.invitation = Invitation.objects.filter(token=token).first()
        if self.invitation is None:
            why = gettext("There is no such invitation. Check that you have the whole link.")
        elif not (why := self.invitation.why_closed):
            return None
        status = 410 if self.invitation else 404
        return TemplateResponse(
            self.request, "accounts/invitation_closed.html", {"why": why}, status=status
        )


class SignInView(auth.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        sessions.sign_in(self.request, user=form.get_user())
        return redirect(self.get_success_url())


@sensitive_post_parameters()
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    """Show and change an account's e-mail address, or a guest's name."""
    user = request.user
    assert isinstance(user, User)
    data = request.POST if request.method == "POST" else None
    form: NicknameForm | EmailForm
    if user.is_guest:
        form = NicknameForm(data, instance=copy.copy(user))  # The page keeps the saved name.
    else:
        form = EmailForm(data, user=user)
    if form.is_valid():
        try:
            form.save()
        except ValidationError as refusal:  # From a receiver of `renamed`.
            form.add_error("nickname", refusal.messages[0])
        else:
            messages.success(request, gettext("Saved."))
            if "email" in form.changed_data:
                ask_to_confirm(request, user)
            return redirect("accounts:account")
    template = "accounts/guest.html" if user.is_guest else "accounts/account.html"
    return render(request, template, {"form": form})


@sensitive_post_parameters()
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = DeleteAccountForm(request.POST if request.method == "POST" else None, user=request.user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_account(user=User.objects.get(pk=request.user.pk))
    logout(request)
    messages.success(request, gettext("Your account has been deleted. Thank you for playing."))
    return redirect("home")
