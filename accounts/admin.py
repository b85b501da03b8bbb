from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth
from django.http import HttpRequest

from accounts import names, sessions
from accounts.models import User
from accounts.signals import renamed
from accounts.views import SignInView


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ["shown_name", "email", "is_guest", "is_active", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username_key", "nickname", "email"]
    ordering = ["-pk"]
    show_full_result_count = False
    readonly_fields = ["is_guest", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_active"]}),
        ("Powers", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
    ]
    guest_fieldsets = [
        (None, {"fields": ["nickname", "is_guest", "is_active"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
    ]

    @admin.display(description="name", ordering="username_key")
    def shown_name(self, user: User) -> str:
        return user.name

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        return self.guest_fieldsets if obj and obj.is_guest else super().get_fieldsets(request, obj)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        as_typed, _ = super().get_search_results(request, queryset, search_term)
        folded, _ = super().get_search_results(request, queryset, names.key(search_term))
        return as_typed | folded, False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and {"username", "nickname"} & {*form.changed_data}:
            renamed.send(User, user=obj)
        if change and not obj.is_active:
            sessions.end_all_sessions(user=obj)


class AdminSignInView(SignInView):
    """The admin panel's own page. Its own view would strand the games played as a guest."""

    authentication_form = AdminAuthenticationForm
    template_name = "admin/login.html"
    next_page = "admin:index"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {
            **admin.site.each_context(self.request),
            "title": "Sign in",
            "subtitle": None,
            "app_path": self.request.get_full_path(),
            "username": str(self.request.user),
        }
