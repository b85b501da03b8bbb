"""The base class and helpers of the admin pages."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

M = TypeVar("M", bound=Model)

MOST_COUNTED = 10_000
MOST_AT_ONCE = 200
LONGEST_SEARCH = 300
READ_ONLY = ("add", "change", "delete")


class BoundedPaginator(Paginator[Any]):
    """A paginator that counts at most `MOST_COUNTED` rows. Older ones need a search or filter."""

    object_list: QuerySet[Any]

    @cached_property
    def count(self) -> int:
        return self.object_list.order_by().values("pk")[:MOST_COUNTED].count()

    @property
    def is_cut_short(self) -> bool:
        return self.count == MOST_COUNTED


class TooManyError(Exception):
    """More than `MOST_AT_ONCE` rows were selected for an action."""


class BaseAdmin(admin.ModelAdmin[M]):
    """A ModelAdmin that is fast on large tables, with actions as buttons on each row's page."""

    paginator = BoundedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    ordering = ["-pk"]
    sortable_by = ()
    forbidden: Sequence[str] = ()  # Which of add, change and delete even a superuser may not do.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return "add" not in self.forbidden and super().has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return "change" not in self.forbidden and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return "delete" not in self.forbidden and super().has_delete_permission(request, obj)

    def buttons(self, obj: M) -> Sequence[str]:
        """Return the names of the actions to show as buttons on this row's page."""
        return ()

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if obj := context.get("original"):
            allowed = self.get_actions(request)
            context["buttons"] = [(n, allowed[n][2]) for n in self.buttons(obj) if n in allowed]
        return super().render_change_form(request, context, *args, **kwargs)

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        try:
            response = super().response_action(request, *args, **kwargs)
        except TooManyError:
            too_many = gettext("Choose at most %(count)s at once. Nothing was changed.")
            self.message_user(request, too_many % {"count": MOST_AT_ONCE}, messages.ERROR)
            return None
        if isinstance(response, HttpResponseRedirect) and (pk := request.POST.get("from_page")):
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", pk)
        return response

    def selected(self, queryset: QuerySet[M]) -> list[M]:
        rows = list(queryset[: MOST_AT_ONCE + 1])
        if len(rows) > MOST_AT_ONCE:
            raise TooManyError
        return rows

    def warn_unchanged(self, request: HttpRequest, which: object, why: str) -> None:
        words = gettext("%(which)s: nothing was changed. %(reason)s")
        self.message_user(request, words % {"which": which, "reason": why}, messages.WARNING)

    def confirm(
        self, request: HttpRequest, form: forms.Form, rows: Sequence[M], title: str, **wording: str
    ) -> HttpResponse:
        """Render the page on which an administrator confirms an action on `rows`.

        `wording` has the page's `text`, and may have the `submit` button's label.
        """
        request.current_app = self.admin_site.name
        context = {
            **self.admin_site.each_context(request),
            "title": title,
            "submit": title,
            **wording,
            "opts": self.opts,
            "form": form,
            "rows": rows,
            "action": request.POST.get("action"),
            "from_page": request.POST.get("from_page", ""),
        }
        return TemplateResponse(request, "admin/ask.html", context)


def confirmed_data(request: HttpRequest) -> Any:
    """Return the data posted from a confirmation page, or None if it has yet to be shown."""
    return request.POST if "answered" in request.POST else None


def requires(permission: str) -> Callable[[Any, HttpRequest], bool]:
    """Return a `has_..._permission` method for an action, which checks this permission."""
    return lambda _, request: request.user.has_perm(permission)


def search_text(typed: str) -> str:
    return typed[:LONGEST_SEARCH].replace("\0", "").strip()


def link(obj: Model | None) -> str | None:
    """Return an HTML link to the object's admin page."""
    if obj is None:
        return None
    page = reverse(f"admin:{obj._meta.app_label}_{obj._meta.model_name}_change", args=[obj.pk])
    return format_html('<a href="{}">{}</a>', page, obj)


def link_column(field: str, description: StrOrPromise) -> Callable[[Any, Model], str | None]:
    """Return an admin method that shows this foreign key as a link."""
    return admin.display(description=description)(lambda _, row: link(getattr(row, field)))
