"""What the form of rules carries from one game to the next."""

import pytest

from games.forms.rules import NewGameForm, RoomForm
from games.rules import CHIP_PRESETS, Rules, Variant
from games.services.modes.rooms import RoomSettings

EIGHT_ROUNDS = CHIP_PRESETS["Eight rounds, nobody goes out"]
OWN_CHIPS = Rules(Variant.TRADITIONAL, chips=40, max_rounds=8)
FORMS = {
    "new game": lambda data, rules: NewGameForm(data, rules=rules, level="easy"),
    "room": lambda data, rules: RoomForm(data, rules=rules, room=RoomSettings.default()),
}


@pytest.mark.parametrize("make", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    ("last", "changed", "limit"),
    [
        (EIGHT_ROUNDS, {}, 8),
        (EIGHT_ROUNDS, {"game": "black_lady"}, None),
        (EIGHT_ROUNDS, {"preset": "other"}, None),
        (EIGHT_ROUNDS, {"preset": "Winner takes all", "chip_rounds": "hidden"}, None),
        (OWN_CHIPS, {"max_rounds": "hidden"}, 8),
        (OWN_CHIPS, {"game": "black_lady"}, None),
        (Rules(max_rounds=3), {"chip_rounds": "hidden"}, 3),
        (Rules(max_rounds=3), {"game": "traditional", "preset": "other"}, None),
    ],
)
def test_a_round_limit_stays_with_the_rules_that_it_was_chosen_for(make, last, changed, limit):
    form = make(as_shown(make(None, last)) | changed, last)
    assert form.is_valid(), form.errors
    assert form.rules.max_rounds == limit


def test_the_form_describes_each_preset_as_it_is():
    words = NewGameForm.base_fields["preset"].help_text
    assert all(f"{preset.chips} chips each" in words for preset in CHIP_PRESETS.values())


def as_shown(form):
    fields = {field.name: "" if field.value() is None else field.value() for field in form}
    return fields | {"shown": form.shown}


@pytest.mark.parametrize("make", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    "last",
    [
        {"seats": 3, "sun": True, "first_pass": "hold"},
        {"seats": 5, "exact_target": True, "ties": "play_on", "first_pass": "right"},
        {"seats": 5, "variant": "traditional"},
    ],
)
def test_seats_and_house_rules_come_back_as_they_were_shown(make, last):
    rules = Rules.from_dict(last)
    form = make(as_shown(make(None, rules)), Rules())
    assert form.is_valid(), form.errors
    assert form.rules == rules


@pytest.mark.parametrize("make", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    ("changed", "field", "cause"),
    [
        ({"seats": "5", "first_pass": "across"}, "first_pass", "With 5 players nobody sits across"),
        ({"passing": "no_hold", "first_pass": "hold"}, "first_pass", "a pass in every round"),
        ({"seats": "7", "first_pass": "across"}, "seats", "three to six"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(make, changed, field, cause):
    form = make(as_shown(make(None, Rules(sun=True))) | changed, Rules())
    assert list(form.errors) == [field]
    assert cause in form.errors[field][0]
    assert form["sun"].value()
    assert {name: form[name].value() for name in changed} == changed


@pytest.mark.parametrize("hidden_by", [{"passing": "none"}, {"game": "traditional"}])
def test_a_first_pass_that_is_hidden_is_not_checked(hidden_by):
    make, sent = FORMS["new game"], {"seats": "3", "first_pass": "across"} | hidden_by
    form = make(as_shown(make(None, Rules())) | sent, Rules())
    assert form.is_valid(), form.errors
    assert (form.rules.seats, form.rules.first_pass) == (3, "left")


@pytest.mark.parametrize(("name", "seats"), [("new game", 4), ("room", 5)])
def test_a_page_from_before_the_newer_fields_is_still_accepted(name, seats):
    sent = as_shown(FORMS[name](None, Rules()))
    sent["variant"] = sent.pop("game")
    for newer in ("seats", "sun", "ties", "exact_target", "first_pass", "shown"):
        del sent[newer]
    form = FORMS[name](sent, Rules(seats=5))
    assert form.is_valid(), form.errors
    assert form.rules == Rules(seats=seats)
