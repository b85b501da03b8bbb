import re
from pathlib import Path

import pytest

from tests.support.server import hearts

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"


@pytest.mark.parametrize("args", [["--version"], ["version"], ["serve", "--version"]])
def test_the_version_is_the_newest_in_the_changelog(args, tmp_path):
    newest = re.search(r"(?m)^## (\S+)", CHANGELOG.read_text("utf-8"))[1]
    result = hearts(*args, data_dir=tmp_path / "data")
    assert (result.returncode, result.stdout) == (0, f"hearts {newest}\n")
    assert not (tmp_path / "data").exists()
