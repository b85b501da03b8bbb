"""The page that shows the API's description. The description is in English, like the API."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_safe

from accounts.models import Admission
from games.api import ROOT

Json = dict[str, Any]


class Field(NamedTuple):
    name: str
    kind: str
    is_optional: bool
    text: str
    fields: list["Field"]


@require_safe
def description_page(request: HttpRequest) -> HttpResponse:
    from games.api.description import describe  # noqa: PLC0415 (they load django-ninja)
    from games.api.urls import api  # noqa: PLC0415

    description, root = describe(api), settings.HEARTS_PREFIX + ROOT
    schemas = description["components"]["schemas"]
    operations = [
        _operation(method, path.removeprefix(root), operation, schemas)
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
    ]
    origin = settings.HEARTS_ORIGIN or request.build_absolute_uri("/").rstrip("/")
    context = {
        "introduction": _paragraphs(description["info"]["description"]),
        "operations": operations,
        "example": f'curl -H "Authorization: Bearer $HEARTS_TOKEN" {origin}{root}account',
        "root": root,
        "is_private": Admission.current().is_private,
    }
    return render(request, "api/description.html", context)


def _operation(method: str, path: str, operation: Json, schemas: Json) -> Json:
    (status, reply), *errors = operation["responses"].items()
    query = [each for each in operation["parameters"] if each["in"] == "query"]
    return {
        "id": operation["operationId"],
        "group": operation["tags"][0],
        "method": method.upper(),
        "path": path,
        "summary": operation["summary"],
        "paragraphs": _paragraphs(operation.get("description", "")),
        "query": [_field(q["name"], q["schema"], not q["required"], schemas) for q in query],
        "body": list(_fields(_json_schema(operation.get("requestBody", {})), schemas)),
        "status": status,
        "reply": list(_fields(_json_schema(reply), schemas)),
        "errors": [(code, error["description"]) for code, error in errors],
    }


def _json_schema(message: Json) -> Json:
    schema: Json = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema


def _resolved(schema: Json, schemas: Json) -> Json:
    if "$ref" not in schema:
        return schema
    named: Json = schemas[schema["$ref"].rpartition("/")[2]]
    return named


def _alternatives(schema: Json) -> list[Json]:
    return [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]


def _fields(schema: Json, schemas: Json) -> Iterator[Field]:
    """Yield the fields of an object, or of the objects in a list or a union."""
    schema = _resolved(schema, schemas)
    for inner in (*_alternatives(schema), *filter(None, [schema.get("items")])):
        yield from _fields(inner, schemas)
    for name, each in schema.get("properties", {}).items():
        yield _field(name, each, name not in schema.get("required", ()), schemas)


def _field(name: str, schema: Json, is_optional: bool, schemas: Json) -> Field:
    text = _with_code(schema.get("description", ""))
    return Field(name, _kind(schema, schemas), is_optional, text, list(_fields(schema, schemas)))


def _kind(schema: Json, schemas: Json) -> str:
    """Say a schema's type in a few words, such as "list of string" or "integer, 1 to 100"."""
    schema = _resolved(schema, schemas)
    if alternatives := _alternatives(schema):
        return " or ".join(_kind(each, schemas) for each in alternatives)
    if "const" in schema or "enum" in schema:
        return ", ".join(f'"{value}"' for value in schema.get("enum") or [schema["const"]])
    if "items" in schema:
        return f"list of {_kind(schema['items'], schemas)}"
    kind = str(schema.get("format") or schema.get("type", "anything"))
    if "minimum" in schema and "maximum" in schema:
        return f"{kind} from {schema['minimum']:g} to {schema['maximum']:g}"
    return kind


def _paragraphs(text: str) -> list[str]:
    return [_with_code(each) for each in text.split("\n\n") if each]


def _with_code(text: str) -> str:
    """Escape a text, and mark up what it has in backticks."""
    parts = enumerate(text.split("`"))
    marked = ([format_html("<code>{}</code>", part) if n % 2 else part] for n, part in parts)
    return format_html_join("", "{}", marked)
