"""A club's nights in members' calendars."""

import icalendar
from django.test import Client

from accounts.services import moderation
from games.services.clubs import members
from tests.support.people import guest

from .steps import change, plan, utc


def subscribe(group, player, old=""):
    return group.post(player, "nights/calendar/", old=old).context["feed"]


def events(address):
    response = Client().get(address)
    assert not response.cookies
    found = icalendar.Calendar.from_ical(response.content).events
    assert len({each.uid for each in found}) == len(found)
    return {each.uid: (each.start, each.sequence, each.status) for each in found}


def test_a_subscription_follows_every_change(trio):
    first, second, *_ = plan(trio)
    address = subscribe(trio, trio.bob)
    before = events(address)
    change(trio, first, when="2027-03-19T20:00")
    change(trio, second, do="cancel")
    assert events(address) == before | {
        first.uid: (utc("2027-03-19T19:00"), 1, "CONFIRMED"),
        second.uid: (second.starts_at, 1, "CANCELLED"),
    }
    for page, fields, confirmed in [
        ("settings/", {"when": "2027-03-18T20:00", "repeat": "fortnightly"}, 12),
        ("close/", {}, 0),
        ("close/", {"reopen": ""}, 12),
        ("settings/", {"clear": ""}, 0),
    ]:
        before = events(address)
        trio.post(trio.ann, page, **fields)
        after = events(address)
        assert [status for *_, status in after.values()].count("CONFIRMED") == confirmed
        assert all(after[uid] == old or after[uid][1] > old[1] for uid, old in before.items())


def test_an_address_works_only_while_its_owner_may_see_the_club(trio, settings):
    visitor, cy = guest(), trio.people[2]
    members.join(club=trio.club, player=visitor)
    addresses = [subscribe(trio, each) for each in (trio.ann, trio.bob, cy, visitor)]
    assert subscribe(trio, trio.ann) == addresses[0]
    assert [Client().get(each).status_code for each in addresses] == [200] * 4
    key = trio.club.memberships.get(player=trio.ann).calendar_key
    addresses.append(subscribe(trio, trio.ann, old=key))
    trio.post(trio.bob, "members/", do="leave")
    moderation.suspend(user=cy, reason="Rude")
    settings.HEARTS_PRIVATE = True
    assert [Client().get(each).status_code for each in addresses] == [404] * 4 + [200]


def test_an_unchanged_calendar_is_the_same_at_each_fetch(trio):
    plan(trio)
    address = subscribe(trio, trio.bob)
    assert Client().get(address).text == Client().get(address).text
