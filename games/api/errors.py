"""The one form of the API's errors, and the exceptions that are answered with it."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Field, NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from games.api import error_response
from games.rules import HeartsError
from games.services.core.errors import LateError, RefusedError

LARGEST_BODY = 64 * 1024
MOST_FAULTS = 5  # How many of a request's invalid fields a message names.


class Error(Schema):
    error: str = Field(description="The cause, as a code for programs, such as `bad_token`.")
    message: str = Field(description="The cause, as a sentence in English.")


class ApiError(Exception):
    """A refusal with its HTTP status, a code for programs and a message for people."""

    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, code, message)
        self.status, self.code, self.message, self.headers = status, code, message, headers

    def response(self) -> HttpResponse:
        return error_response(self.status, self.code, self.message, self.headers)


def errors(*statuses: int) -> dict[Any, Any]:
    """The error replies of a route: those given, and those that every route has."""
    return dict.fromkeys((401, 403, 429, *statuses), Error)


def handle_errors(api: NinjaAPI) -> None:
    for kind in (ApiError, HeartsError, Http404, HttpError, RefusedError, ValidationError):
        api.add_exception_handler(kind, _respond)


def _respond(request: HttpRequest, error: Any) -> HttpResponse:
    return _as_api_error(error).response()


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case LateError():
            return ApiError(409, "late", "That turn has passed. Ask for your turns again.")
        case RefusedError() | HeartsError():
            return ApiError(422, error.message.code if error.message else "malformed", str(error))
        case ValidationError():
            faults = [_fault(each) for each in error.errors[:MOST_FAULTS]]
            return ApiError(422, "invalid_request", " ".join(faults))
        case HttpError(status_code=400):  # Ninja raises it when it cannot parse the body.
            return ApiError(
                400, "malformed_json", f"The body is no JSON object: {error.__cause__}."
            )
        case HttpError():
            return ApiError(
                error.status_code, HTTPStatus(error.status_code).name.lower(), str(error)
            )
    return ApiError(404, "not_found", "There is nothing here.")


def _fault(fault: Mapping[str, Any]) -> str:
    source, *path = fault["loc"]
    if source == "body":
        path = path[1:]  # The first part is the name of the view's argument.
    elif source == "query":
        path = path[-1:]
    name = ".".join(str(part)[:40] for part in path) or "the body"
    return f"{name}: {fault['msg'].rstrip('.')}."
