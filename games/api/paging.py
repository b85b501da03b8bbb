"""The one way in which the API's lists are paged."""

from collections.abc import Sequence
from typing import TypeVar

from django.db.models import Model, QuerySet
from ninja import Field, Schema

from games.api.errors import ApiError

T = TypeVar("T")
M = TypeVar("M", bound=Model)


class Paging(Schema):
    limit: int = Field(20, ge=1, le=100, description="The most items on a page.")
    cursor: str = Field(
        "", pattern=r"^[0-9A-Za-z]{0,16}$", description="The `next` of the page before."
    )


class Paged(Schema):
    next: str | None = Field(description="The `cursor` of the next page. Null on the last.")


def bad_cursor() -> ApiError:
    return ApiError(422, "bad_cursor", "cursor: It must be the `next` of a page of this list.")


def page_of(items: Sequence[T] | QuerySet[M, T], paging: Paging) -> tuple[list[T], str | None]:
    """Return one page of a list, and the cursor of the next, which is an offset."""
    if paging.cursor and not paging.cursor.isdigit():
        raise bad_cursor()
    start = int(paging.cursor or 0)
    end = start + paging.limit
    found = list(items[start : end + 1])
    return found[: paging.limit], str(end) if len(found) > paging.limit else None
