"""Every address that the site writes is under its prefix."""

import re
from http.cookies import SimpleCookie

import pytest
from django.db import transaction

from tests.routes import rules
from tests.routes.test_access import ADMIN_ROUTES, Scene, path_for
from tests.support.server import ROOT

# After a quote, the site's origin, or a query's "=". It skips "/>" and regular expressions.
ADDRESS = re.compile(r"""(?:(?<=[=:( ])["']|testserver|next=|url\()(/(?:\w[^\s"'<>]*|(?=["'])))""")
LITERAL = {
    "templates/**/*.*": r"""[=(] ?["']/|next=/|url\(/""",
    "static/js/**/*.js": r"""["'`]/(?!["'`]\))|["'`]/\w|(local|session)Storage\.\w+\(["'`]""",
    "static/css/**/*.css": r"""url\(["']?/""",
    "[agh]*/**/*.py": r"""(redirect\w*|Redirect|href=|url=|path ==|path\.startswith)\(? ?f?["']/""",
}

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")


def test_no_source_file_has_a_literal_address():
    """Write `reverse`, `{% url %}`, or in a script `sitePath` and `storageKey`."""
    found = [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for files, literal in LITERAL.items()
        for file in ROOT.glob(files)
        for line in file.read_text("utf-8").splitlines()
        if re.search(literal, line)
    ]
    assert found == []


def addresses(scene, role, method, route):
    """Those of a response's body, redirect and cookies. Whatever the request changes is undone."""
    object_id = next((pk for name, pk in scene.object_ids.items() if name in route), 1)
    path = path_for(route, {**scene.values, "object_id": object_id})
    scene.client.cookies = SimpleCookie(scene.cookies[role])
    with transaction.atomic():
        response = getattr(scene.client, method)(f"/hearts{path}")
        body = b"".join(response).decode(errors="replace")
        transaction.set_rollback(True)
    assert response.status_code != 500
    headers = " ".join(f'"{value}"' for value in response.headers.values())
    cookies = [f"{each['path']}/" for each in response.cookies.values()]
    return {*ADDRESS.findall(f"{body} {headers}"), *cookies}


@pytest.mark.slow
@pytest.mark.parametrize("role", ["stranger", "guest", "player", "staff"])
def test_every_route_stays_under_the_prefix(db, move_to, role):
    move_to("/hearts")
    scene = Scene()
    routes, methods = (ADMIN_ROUTES, ["get"]) if role == "staff" else (rules.PAGES, ["get", "post"])
    found = {
        (route, address)
        for route in routes
        for method in methods
        for address in addresses(scene, role, method, route)
    }
    assert len(found) > 500
    assert {each for each in found if not re.match(r"/hearts/(?!hearts/)", each[1])} == set()
