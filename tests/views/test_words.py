"""Each thing has one name wherever a player reads it."""

import re

from tests.support.server import ROOT
from tests.words.catalogue import sentences

OTHER_NAMES = re.compile(
    r"chip[ -]game|chip-pool|chip ledger|traditional (game|hearts)"  # Chip pool; its score sheet
    r"|jackpot|\bpot\b|\bkitty\b|\bjack of \d|\bjacks won|(won|split) the jack\b(?! of diamonds)",
    re.IGNORECASE,
)

# Only staff read these. Their "Chip ledger" is another thing: the stored entries.
FOR_STAFF = {"admin", "models"}


def test_chip_pool_its_pool_and_a_jack_go_by_no_other_name():
    for_players = [
        form
        for sentence in (*sentences("django"), *sentences("djangojs"))
        if FOR_STAFF.isdisjoint(sentence.path.relative_to(ROOT).parts)
        for form in sentence.forms
    ]
    assert "Chip pool" in for_players
    assert [form for form in for_players if form and OTHER_NAMES.search(form)] == []
