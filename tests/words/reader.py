"""Finds the words on a page that are still in Latin letters."""

import re
from html.parser import HTMLParser

SPOKEN = {"alt", "aria-label", "aria-valuetext", "placeholder", "title"}
DESCRIPTIONS = {"description", "og:description", "og:title"}
NOT_PROSE = {"code", "kbd", "pre", "samp", "script", "style", "textarea"}
VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
# One letter alone is a key or a rank.
WORD = re.compile("[A-Za-z]{2,}")
ADDRESS = re.compile(r"https?://\S+")

# Keeps all that a page shows after it has loaded, however briefly.
WATCH = f"""
    window.shown = new Set();
    addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {{
        for (const {{ type, target, addedNodes }} of changes) {{
            for (const node of type === "childList" ? addedNodes : [target]) {{
                shown.add((node instanceof Element ? node : node.parentElement)?.outerHTML ?? "");
            }}
        }}
    }}).observe(document, {{
        subtree: true, childList: true, characterData: true, attributeFilter: {sorted(SPOKEN)},
    }}));
"""


def _quotes_english(tag, attributes):
    """Whether a part of a page says that it is in English, as the API's description does."""
    return tag != "html" and attributes.get("lang") == "en"


class _Texts(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._open = set(), []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        exempt = self._exempt or given.get("translate") == "no" or _quotes_english(tag, given)
        if not exempt:
            self.found |= {given[name] or "" for name in SPOKEN & given.keys()}
        if tag == "meta" and {given.get("name"), given.get("property")} & DESCRIPTIONS:
            self.found.add(given["content"])
        if tag not in VOID:
            self._open.append(exempt or tag in NOT_PROSE)

    def handle_endtag(self, tag):
        if tag not in VOID:
            del self._open[-1:]  # A template may close a tag in each of its branches.

    def handle_data(self, data):
        if not self._exempt:
            self.found.add(" ".join(data.split()))

    @property
    def _exempt(self):
        return any(self._open)


def untranslated(html, names=()):
    parser = _Texts()
    parser.feed(html)
    parser.close()
    known = {word for name in names for word in WORD.findall(name)}
    return {text for text in parser.found if set(WORD.findall(ADDRESS.sub("", text))) - known}
