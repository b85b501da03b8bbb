"""Signing up, in and out, and a player's own page."""

import copy
from typing import Any

from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from accounts import sessions
from accounts.forms import EmailForm, NicknameForm, SignInForm, SignUpForm
from accounts.guests import guest_of
from accounts.limits import RateLimit, client_address
from accounts.models import NAME_TAKEN, Admission, User
from accounts.moderation import suspension_of

NEW_ACCOUNTS = RateLimit("new-accounts", count=1000, seconds=3600)


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUpView(auth.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "home"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if suspension_of(request):
            return redirect("home")  # which says why
        if not Admission.current().sign_up_open:
            context = {"next": self.get_redirect_url()}
            status = 403 if request.method == "POST" else 200
            return render(request, "accounts/signup_closed.html", context, status=status)
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        # A copy, or a refused form would leave its values in the page's own user.
        return super().get_form_kwargs() | {"instance": copy.copy(guest_of(self.request))}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        if not NEW_ACCOUNTS.allow(client_address(self.request)):
            form.add_error(
                None, "Too many new accounts have come from your network. Try again in an hour."
            )
            return self.render_to_response(self.get_context_data(form=form), status=429)
        user = form.save(commit=False)
        try:
            sessions.sign_up(self.request, user=user)
        except IntegrityError:
            if not User.objects.named(user.username).exists():
                raise
            form.add_error("username", NAME_TAKEN)  # In the instant since the form checked.
            return self.form_invalid(form)
        messages.success(self.request, f"Welcome, {user.name}. Your account is ready.")
        return super().form_valid(form)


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
    """An account's e-mail address, or a guest's name."""
    user = request.user
    assert isinstance(user, User)
    data = request.POST if request.method == "POST" else None
    form = NicknameForm(data, instance=user) if user.is_guest else EmailForm(data, user=user)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("accounts:account")
    template = "accounts/guest.html" if user.is_guest else "accounts/account.html"
    return render(request, template, {"form": form})
