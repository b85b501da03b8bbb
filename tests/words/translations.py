"""`make words`: bring each language's file up to date with the source, check it, and compile it.

One file holds the pages' sentences and the scripts'. Django wants them compiled apart.
"""

import io
import re
import sys
from collections import Counter
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from django.conf import settings
from django.utils.translation import to_locale

from hearts_site.config.languages import LOCALE_PATH
from tests.support.server import ROOT
from tests.words.catalogue import sentences

DOMAINS = ("django", "djangojs")
PLACEHOLDER = re.compile(r"%\(\w+\)[\d.]*[sdf]|\{\w*\}")
MARKUP = re.compile(r"<[^<>]+>")
SPOKEN_ATTRIBUTE = re.compile(r'(aria-label|title)="[^"]*"')


def path_of(language):
    return LOCALE_PATH / to_locale(language) / "LC_MESSAGES" / "django.po"


def languages():
    return sorted(path.parents[1].name for path in LOCALE_PATH.glob("*/LC_MESSAGES/django.po"))


def read(language):
    return pofile.read_po(io.BytesIO(path_of(language).read_bytes()), abort_invalid=True)


def template():
    found = Catalog()
    for domain in DOMAINS:
        for path, context, forms, notes in sentences(domain):
            where = [(path.relative_to(ROOT).as_posix(), None)]
            english = forms if len(forms) > 1 else forms[0]
            found.add(english, locations=where, auto_comments=notes, context=context)
    return found


def _forms(text):
    return tuple(text) if isinstance(text, tuple | list) else (text,)


def _keys(catalogue):
    return {(message.context, _forms(message.id)) for message in catalogue if message.id}


def _markup(text):
    return Counter(MARKUP.findall(SPOKEN_ATTRIBUTE.sub("", text)))


def _faults_of(message, plurals):
    english, said = _forms(message.id), _forms(message.string)
    if not all(said) or len(said) != (plurals if message.pluralizable else 1):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    named = [set(PLACEHOLDER.findall(form)) for form in english]
    for form in said:
        # A singular may do without the number, as in English.
        if not set.intersection(*named) <= set(PLACEHOLDER.findall(form)) <= set.union(*named):
            yield "other placeholders"
        if "%(" in english[-1] and "%" in PLACEHOLDER.sub("", form.replace("%%", "")):
            yield "a % that is not doubled"
        if _markup(form) not in map(_markup, english):
            yield "other markup"
    if not named[-1] <= set(PLACEHOLDER.findall(said[-1])):
        yield "other placeholders"


def faults(catalogue, source):
    found = {f"missing: {forms[0]!r}" for _, forms in _keys(source) - _keys(catalogue)}
    found |= {f"stale: {forms[0]!r}" for _, forms in _keys(catalogue) - _keys(source)}
    found |= {f"stale: {message.id!r}" for message in catalogue.obsolete.values()}
    for message in filter(lambda message: message.id, catalogue):
        found |= {f"{why}: {message.id!r}" for why in _faults_of(message, catalogue.num_plurals)}
    return sorted(found)


def compiled(catalogue, domain):
    wanted = {(each.context, each.forms[0]) for each in sentences(domain)}
    part = Catalog(catalogue.locale, fuzzy=False)
    part.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if (message.context, _forms(message.id)[0]) in wanted:
            part[message.id] = message
    mofile.write_mo(file := io.BytesIO(), part)
    return file.getvalue()


def update(language, source):
    path = path_of(language)
    if path.exists():
        catalogue = read(language)
    else:
        catalogue = Catalog(to_locale(language), project="Hearts", version="1", fuzzy=False)
        catalogue.header_comment = f"# Hearts in {catalogue.locale.english_name}."
        path.parent.mkdir(parents=True)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.obsolete.clear()
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0)
    for domain in DOMAINS:
        Path(path.parent, f"{domain}.mo").write_bytes(compiled(catalogue, domain))
    return [f"{language}: {fault}" for fault in faults(catalogue, source)]


if __name__ == "__main__":
    settings.configure()
    from_source = template()
    left = [each for code in sys.argv[1:] or languages() for each in update(code, from_source)]
    sys.exit("\n".join([*left[:30], f"Faults: {len(left)}"]) if left else 0)
