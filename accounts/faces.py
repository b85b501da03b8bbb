"""The avatars (faces) that a player can pick. Each key is an id in static/faces/people.svg."""

from django.utils.translation import pgettext_lazy

FACES = {
    "cat": pgettext_lazy("a face", "Cat"),
    "dog": pgettext_lazy("a face", "Dog"),
    "panda": pgettext_lazy("a face", "Panda"),
    "lion": pgettext_lazy("a face", "Lion"),
    "pig": pgettext_lazy("a face", "Pig"),
    "koala": pgettext_lazy("a face", "Koala"),
    "penguin": pgettext_lazy("a face", "Penguin"),
    "chick": pgettext_lazy("a face", "Chick"),
    "monkey": pgettext_lazy("a face", "Monkey"),
    "sheep": pgettext_lazy("a face", "Sheep"),
    "tiger": pgettext_lazy("a face", "Tiger"),
    "elephant": pgettext_lazy("a face", "Elephant"),
    "octopus": pgettext_lazy("a face", "Octopus"),
    "raccoon": pgettext_lazy("a face", "Raccoon"),
    "cow": pgettext_lazy("a face", "Cow"),
    "unicorn": pgettext_lazy("a face", "Unicorn"),
}
