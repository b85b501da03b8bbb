"""Plurals, ordinals, dates and conjunctions, as each language writes them."""

import re
from datetime import UTC, date, datetime

import pytest
from django.template import Context, Template
from django.utils import translation

from games.presenters import presenter_for
from games.rules import Rules
from games.templatetags.figures import local_time
from games.words import ordinal
from tests.words import translations

BRACKETED_ENDING = re.compile(r"\w\((s|x|e|es|n|en|er|a|as|ne|in|innen)\)")
# Spanish has "e" before the sound of i, and "u" before that of o. A placeholder after "o" may
# start with either, and needs a choice in the code, as `listed` makes for "y".
WRONG_CONJUNCTION = re.compile(
    r"\by (h?i(?![aeo])|%\(\w*(name|host)s?\))|\bo (h?o|8|11\b|%\()", re.IGNORECASE
)


def sentences(language):
    for message in translations.read(language):
        for forms in (message.id, message.string) if message.id else ():
            yield from [forms] if isinstance(forms, str) else forms


@pytest.mark.parametrize("language", translations.languages())
def test_no_sentence_has_a_bracketed_ending(language):
    assert [each for each in sentences(language) if BRACKETED_ENDING.search(each)] == []


def test_no_spanish_sentence_has_y_or_o_before_the_same_sound():
    assert [each for each in sentences("es") if WRONG_CONJUNCTION.search(each)] == []


@pytest.mark.parametrize(
    ("language", "variant", "written"),
    [
        ("en", "traditional", ["0.8 chips", "1.5 chips", "2.0 chips"]),
        ("es", "traditional", ["0,8 fichas", "1,5 fichas", "2,0 fichas"]),
        ("fr", "traditional", ["0,8 jeton", "1,5 jeton", "2,0 jetons"]),
        ("fr", "black_lady", ["0,8 point", "1,5 point", "2,0 points"]),
    ],
)
def test_a_decimal_has_its_plural(language, variant, written):
    presenter = presenter_for(Rules.from_dict({"variant": variant}))
    with translation.override(language):
        assert [presenter.amount(count) for count in (0.8, 1.5, 1.96)] == written


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "1st 2nd 3rd 4th 11th 21st 112th"),
        ("de", "1. 2. 3. 4. 11. 21. 112."),
        ("es", "1.º 2.º 3.º 4.º 11.º 21.º 112.º"),
        ("fr", "1er 2e 3e 4e 11e 21e 112e"),
    ],
)
def test_ordinals(language, written):
    with translation.override(language):
        assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 21, 112))) == written


@pytest.mark.parametrize(
    ("language", "day", "written"),
    [
        ("fr", 1, "1er février"),
        ("fr", 21, "21 février"),
        ("de", 1, "1. Februar"),
        ("es", 1, "1 de febrero"),
    ],
)
def test_the_first_of_a_month(language, day, written):
    template = Template('{% load figures %}{{ day|dated:_("j F") }}')
    with translation.override(language):
        assert template.render(Context({"day": date(2027, 2, day)})) == written
        assert f">{written.split()[0]} " in local_time(datetime(2027, 2, day, tzinfo=UTC))
