"""The lessons by slug, in the order of the course."""

from .content import (
    chip_game,
    counting_a_suit,
    ducking,
    exit_cards,
    flushing_the_queen,
    following_suit,
    partners,
    passing,
    shooting_the_moon,
    stopping_a_moon,
    the_queen,
    the_score,
    voids,
)
from .position import Lesson

LESSONS: dict[str, Lesson] = {
    module.LESSON.slug: module.LESSON
    for module in (
        following_suit,
        ducking,
        passing,
        voids,
        the_queen,
        flushing_the_queen,
        counting_a_suit,
        exit_cards,
        stopping_a_moon,
        shooting_the_moon,
        the_score,
        chip_game,
        partners,
    )
}
