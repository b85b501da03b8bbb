"""Each thing has one name wherever a player reads it."""

import ast
import re
from pathlib import Path

from tests.support.text import plain

ROOT = Path(__file__).parents[2]
OTHER_NAMES = re.compile(
    r"chip[ -]game|chip-pool|chip ledger|traditional (game|hearts)"  # Chip pool; its score sheet
    r"|jackpot|\bpot\b|\bkitty\b|\bjack of \d|\bjacks won|(won|split) the jack\b(?! of diamonds)",
    re.IGNORECASE,
)
SPEAKING = ("views", "forms", "live", "services", "bots/reasons")


def words_in(path):
    """A template's text, or a module's strings apart from its docstrings."""
    if path.suffix == ".html":
        return [plain(path.read_text())]
    nodes = list(ast.walk(ast.parse(path.read_text())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]


def test_chip_pool_its_pool_and_a_jack_go_by_no_other_name():
    # The panel's "Chip ledger" is another thing: the stored entries, which no player sees.
    pages = set(ROOT.glob("templates/**/*.html")) - set(ROOT.glob("templates/admin/**/*.html"))
    paths = [*sorted(pages), *ROOT.glob("games/*.py")]
    paths += [path for part in SPEAKING for path in ROOT.glob(f"games/{part}/**/*.py")]
    found = [
        (str(path.relative_to(ROOT)), match[0])
        for path in paths
        for words in words_in(path)
        for match in OTHER_NAMES.finditer(words)
    ]
    assert found == []
