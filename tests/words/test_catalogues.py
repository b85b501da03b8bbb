"""Each language's file is whole, current and compiled; and the check itself can fail."""

import io
import re
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.utils import translation

from games.rules import DECK, parse_card
from games.rules.messages.message import Message
from games.templatetags.cards import card
from games.words import say
from games.words.cards import card_name
from games.words.keys import KEYS
from games.words.marking import say_marked
from tests.templatetags.test_cards import DECK_FILE, parts
from tests.words import translations

EVERY_LANGUAGE = pytest.mark.parametrize("language", translations.languages())


@pytest.fixture(scope="module")
def source():
    return translations.template()


def test_the_site_offers_the_languages_that_have_files():
    assert {"de", "es", "fr"} <= set(translations.languages())
    assert len(settings.LANGUAGES) == len(translations.languages()) + 1


@EVERY_LANGUAGE
def test_the_file_is_whole_and_compiled(language, source):
    def entries(compiled):
        return GNUTranslations(io.BytesIO(compiled))._catalog | {"": ""}

    catalogue = translations.read(language)
    assert translations.faults(catalogue, source) == []
    for domain in translations.DOMAINS:
        shipped = translations.path_of(language).with_name(f"{domain}.mo").read_bytes()
        assert entries(shipped) == entries(translations.compiled(catalogue, domain)), "make words"


@pytest.mark.parametrize(
    ("english", "said", "flags", "fault"),
    [
        ("<b>%(name)s</b> won", "", (), "missing"),
        ("<b>%(name)s</b> won", "<b>%(name)s</b> gewinnt", ["fuzzy"], "fuzzy"),
        ("<b>%(name)s</b> won", "<b>%(wer)s</b> gewinnt", (), "other placeholders"),
        ("<b>%(name)s</b> won", "<b>Ann</b> gewinnt", (), "other placeholders"),
        ("<b>%(name)s</b> won", "%(name)s gewinnt", (), "other markup"),
        ("<b>%(name)s</b> won", "<b>%(name)s</b> zu 100 %", (), "a % that"),
        ("Gone", "Weg", (), "stale"),
    ],
)
def test_the_check_finds(english, said, flags, fault):
    source, catalogue = Catalog(), Catalog("de")
    source.add("<b>%(name)s</b> won")
    catalogue.add(english, said, flags=flags)
    assert any(each.startswith(fault) for each in translations.faults(catalogue, source))


@EVERY_LANGUAGE
def test_keys_and_cards_can_be_told_apart(language):
    with translation.override(language):
        keys = {str(key) for key in KEYS.values()}
        assert len({card_name(each) for each in DECK}) == len(DECK)
        drawn = {name for each in DECK for name in re.findall(r'#([\w-]+)"', card(each))}
    assert len(keys) == len(KEYS)
    assert all(len(key) == 1 and key.isupper() for key in keys)
    assert drawn <= parts(DECK_FILE).keys()


@pytest.mark.parametrize(("language", "before"), [("es", "de|a"), ("fr", "de|à")])
def test_no_card_stands_where_its_article_would_have_to_contract(language, before):
    clash = re.compile(
        rf"\b({before}) %\((card|kept|rival|guarded|low|high|given|\w*rank)\)s", re.IGNORECASE
    )
    ours = [m for m in translations.read(language) if any("words/" in at for at, _ in m.locations)]
    assert ours
    assert [m.string for m in ours if clash.search(str(m.string))] == []


def test_a_card_brings_its_own_article_and_is_still_marked():
    def forced(code):
        return Message("why_forced", card=parse_card(code))

    with translation.override("fr"):
        said = [say(forced(code)).lower() for code in ("QS", "KH", "AC")]
        assert 'data-sign="D♠"' in say_marked(forced("QS")).html
        assert say(forced("QS"))[0].isupper()
    for sentence, name in zip(said, ("la dame de pique", "le roi de cœur", "l’as de"), strict=True):
        assert name in sentence
