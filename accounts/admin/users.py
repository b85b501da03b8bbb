"""Admin pages for players and failed sign-ins, and the admin sign-in view."""

from typing import Any

from axes.admin import AccessAttemptAdmin
from axes.models import AccessAttempt
from django.apps import apps
from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html_join
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import link, link_column, search_text
from accounts.admin.user_actions import PlayerActions, may_moderate
from accounts.models import EmailState, User
from accounts.services.deletion import delete_account
from accounts.signals import renamed
from accounts.stock_names import translated
from accounts.views.account import SignInView

PERMISSION_FIELDS = ("is_staff", "is_superuser", "groups", "user_permissions")

apps.get_app_config("axes").verbose_name = gettext_lazy("Failed sign-ins")
admin.site.register(AccessAttempt, AccessAttemptAdmin)


class StandingFilter(admin.SimpleListFilter):
    title = gettext_lazy("standing")
    parameter_name = "standing"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("muted", gettext("Muted")), ("suspended", gettext("Suspended"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        if self.value() == "suspended":
            return queryset.exclude(suspended_for="")
        return queryset.filter(is_muted=True) if self.value() else queryset


class BotFilter(admin.SimpleListFilter):
    title = gettext_lazy("bot account")
    parameter_name = "bot"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("1", gettext("Yes")), ("0", gettext("No"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(owner__isnull=self.value() == "0") if self.value() else queryset


@admin.register(User)
class UserAdmin(PlayerActions, auth.UserAdmin[User]):
    list_display = ["shown_name", "kind", "standing", "email", "date_joined"]
    list_filter = [StandingFilter, "is_guest", BotFilter, "is_staff"]
    search_fields = ["username_key"]  # Only shows the search box: see `get_search_results`.
    search_help_text = gettext_lazy("A name or an e-mail address, or part of one.")
    readonly_fields = [
        "standing",
        "owned_by",
        "bot_links",
        "email_state",
        "last_login",
        "date_joined",
    ]
    fieldsets = [
        (None, {"fields": ["standing", "username", "password", "email", "email_state"]}),
        (None, {"fields": ["bot_links"]}),
        (gettext_lazy("Powers"), {"fields": PERMISSION_FIELDS, "classes": ["collapse"]}),
        (gettext_lazy("Dates"), {"fields": ["date_joined", "last_login"]}),
    ]
    guest_fieldsets = [
        (None, {"fields": ["standing", "nickname"]}),
        (gettext_lazy("Dates"), {"fields": ["date_joined", "last_login"]}),
    ]
    bot_fieldsets = [(None, {"fields": ["standing", "username", "owned_by", "date_joined"]})]
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "email"]})]

    owned_by = link_column("owner", gettext_lazy("owner"))

    @admin.display(description=gettext_lazy("bot accounts"))
    def bot_links(self, user: User) -> str:
        return format_html_join(", ", "{}", ((link(bot),) for bot in user.current_bots)) or "-"

    @admin.display(description=gettext_lazy("name"))
    def shown_name(self, user: User) -> str:
        return user.name

    @admin.display(description=gettext_lazy("kind"))
    def kind(self, user: User) -> str:
        if user.is_bot:
            return gettext("Bot account")
        if user.is_guest:
            return gettext("Guest")
        return gettext("Staff") if user.is_staff else gettext("Member")

    @admin.display(description=gettext_lazy("standing"))
    def standing(self, user: User) -> str:
        if user.is_deleted:
            return gettext("Deleted")
        if not user.is_active:
            return gettext("Suspended: %(reason)s") % {"reason": user.suspended_for}
        if user.muted_as:
            return gettext("Muted: taken over from playing as the guest “%(guest)s”") % {
                "guest": translated(user.muted_as)
            }
        return gettext("Muted") if user.is_muted else gettext("Good")

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj and obj.is_bot and not obj.is_deleted:
            return self.bot_fieldsets
        return self.guest_fieldsets if obj and obj.is_guest else super().get_fieldsets(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Make permissions read-only except to superusers, so staff cannot give themselves any."""
        grants = isinstance(request.user, User) and request.user.is_superuser
        return [*self.readonly_fields, *(() if grants else PERMISSION_FIELDS)]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        is_allowed = obj is None or (may_moderate(request, obj) and not obj.is_deleted)
        return is_allowed and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # One at a time, from the player's own page.
        if obj is None or obj.is_deleted or obj == request.user:
            return False
        return may_moderate(request, obj) and super().has_delete_permission(request, obj)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if typed := search_text(search_term):
            queryset &= User.objects.matching(typed) | User.objects.filter(email__icontains=typed)
        return queryset, False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if "email" in form.changed_data:
            obj.email_state = EmailState.TRUSTED
        super().save_model(request, obj, form, change)
        if change and {"username", "nickname"} & {*form.changed_data}:
            renamed.send(User, user=obj)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.cleaned_data.get("groups") and not form.instance.is_staff:
            warning = gettext("A group gives no powers until you also tick “Staff status”.")
            self.message_user(request, warning, messages.WARNING)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except ValidationError as refusal:  # From a receiver of `renamed`.
            why = gettext("Nothing was changed. %(reason)s") % {"reason": refusal.messages[0]}
            self.message_user(request, why, messages.ERROR)
            return redirect(request.get_full_path())

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:  # noqa: A002
        if (user := self.get_object(request, id)) and user.is_bot:
            raise PermissionDenied
        return super().user_change_password(request, id, form_url)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Report no related rows to the delete page: deleting a user only anonymises their row."""
        return [], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(user=obj)


class AdminSignInView(SignInView):
    """The admin sign-in page. Unlike Django's, it merges in the games played as a guest."""

    authentication_form = AdminAuthenticationForm
    template_name = "admin/login.html"
    next_page = "admin:index"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {
            **admin.site.each_context(self.request),
            "title": gettext("Sign in"),
            "subtitle": None,
            "app_path": self.request.get_full_path(),
            "username": str(self.request.user),
        }
