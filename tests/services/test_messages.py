"""Services give codes, and `games.words` has a sentence for each, with the same parameters."""

import ast
import re

import pytest

from games.words import saying
from tests.support.server import ROOT


def calls_of(name):
    """Each code that the source gives to this function, and the names of its parameters."""
    for path in (ROOT / "games").rglob("*.py"):
        if f"{name}(" not in (source := path.read_text(encoding="utf-8")):
            continue
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == name:
                yield from codes_in(call.args[0], call)


def codes_in(node, call):
    """A code inside a `Message(...)` takes its parameters from that call."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message":
        yield from codes_in(node.args[0], node)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value, {keyword.arg for keyword in call.keywords}
    else:
        for child in ast.iter_child_nodes(node):
            yield from codes_in(child, call)


@pytest.mark.parametrize("name", ["RefusedError", "draft.note"])
def test_every_code_has_a_sentence_that_uses_its_parameters(name):
    calls = list(calls_of(name))
    assert calls
    for code, params in calls:
        said = saying.SENTENCES[code] % ({param: f"<{param}>" for param in params} | {"n": 2})
        assert set(re.findall(r"<(\w+)>", said)) == params, code
