import doctest

from tests.support.server import ROOT


def test_the_examples_give_the_output_shown():
    page = str(ROOT / "docs/python.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
