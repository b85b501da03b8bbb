"""A club of people, each with a browser of their own."""

from datetime import UTC, datetime

from games.models import Game, Notification
from games.rules import Rules
from games.services.clubs import members
from games.services.notifications import inbox
from tests.history.games import play
from tests.support.people import client_of, person

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy")


class Group:
    """Ann is the organiser. Games last one round."""

    def __init__(self, size):
        self.people = [person(name) for name in NAMES[:size]]
        self.ann, self.bob = self.people[:2]
        self.club = members.create_club(founder=self.ann, name="Thursday")
        self.set(house_rules=Rules(max_rounds=1).to_dict())
        for each in self.people[1:]:
            members.join(club=self.club, player=each)

    def set(self, **fields):
        members.configure(club=self.club, by=self.ann.pk, **fields)

    def get(self, player, page="", **query):
        return client_of(player).get(self.club.get_absolute_url() + page, query, follow=True)

    def post(self, sender, page, /, **fields):
        return client_of(sender).post(self.club.get_absolute_url() + page, fields, follow=True)

    def sit(self, *people):
        for each in people or self.people:
            client_of(each).post(self.club.get_absolute_url() + "sit/")

    def start(self, **fields):
        """Gives the tables that it dealt."""
        self.club.refresh_from_db()
        after = self.club.sittings_held
        self.answer = self.post(self.ann, "start/", after=after, **fields)
        return list(Game.objects.filter(sitting__number=after + 1).order_by("pk"))

    def play_a_game(self, *people):
        self.sit(*people)
        return [play(game) for game in self.start()]


def seated(game):
    return [seat.player for seat in game.seats.all() if seat.player]


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def plan(group, when="2027-03-18T19:30", repeat="weekly", zone="Europe/Berlin"):
    """Berlin's clocks go forward on 28 March. Gives the coming nights."""
    group.answer = group.post(group.ann, "settings/", when=when, repeat=repeat, zone=zone)
    return list(group.club.nights.coming())


def change(group, night, **fields):
    return group.post(group.ann, f"nights/{night.pk}/", **fields)


def reply(group, player, night, answer):
    return group.post(player, "nights/answer/", night=night.pk, reply=answer)


def told():
    """Each player's notifications since the last call."""
    found = {}
    for each in inbox.current().order_by("pk"):
        found.setdefault(each.player.name, []).append(inbox.sentence(each))
    Notification.objects.all().delete()
    return found
