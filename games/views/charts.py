"""Line charts, laid out here and drawn by `history/_chart.html`. Positions are percentages."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from games.words import number

MOST_LABELS = 8
MOST_DOTS = 30
MOST_POINTS = 120


class Tick(NamedTuple):
    at: str
    label: str


class Line(NamedTuple):
    name: str
    points: str
    dots: list[tuple[str, str]]
    last: str
    is_own: bool


class Chart(NamedTuple):
    title: str
    description: str
    across: str
    lines: list[Line]
    columns: list[Tick]
    levels: list[Tick]


def line_chart(
    title: str,
    series: Sequence[tuple[str, Sequence[float]]],
    *,
    labels: Sequence[str] | None = None,
    across: str = "",
    span: tuple[float, float] | None = None,
    unit: str = "",
    decimals: int = 0,
    own: int | None = None,
    low_on_top: bool = False,
) -> Chart | None:
    """Lay out a line chart of named series of equal length. Return None for under two points.

    Without `labels`, the x axis is the start and then each round. The y axis covers the values and
    `span`. `own` is the index of the series to draw boldest.
    """
    length = len(series[0][1])
    if length < 2:
        return None
    labels = labels or [pgettext("before the first round", "Start"), *map(str, range(1, length))]
    levels = _levels([value for _, values in series for value in values] + list(span or ()))

    def x(index: int) -> str:
        return f"{100 * index / (length - 1):.2f}"

    def y(value: float) -> str:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return f"{100 * (share if low_on_top else 1 - share):.2f}"

    def written(value: float, places: int = decimals) -> str:
        return number(value, places) + unit

    drawn = sorted({*range(0, length, ceil(length / MOST_POINTS)), length - 1})
    lines = []
    for series_index, (name, values) in enumerate(series):
        spots = [(x(index), y(values[index])) for index in drawn]
        dots = spots if length <= MOST_DOTS else spots[-1:]
        points = " ".join(map(",".join, spots))
        lines.append(Line(name, points, dots, written(values[-1]), series_index == own))
    description = " ".join(
        gettext("%(name)s: from %(first)s to %(last)s, between %(least)s and %(most)s.")
        % {
            "name": name,
            "first": written(values[0]),
            "last": written(values[-1]),
            "least": written(min(values)),
            "most": written(max(values)),
        }
        for name, values in series
    )
    columns = [Tick(x(i), labels[i]) for i in range(0, length, ceil(length / MOST_LABELS))]
    marks = [Tick(y(level), written(level, 0)) for level in levels]
    return Chart(title, description, across or gettext("Round"), lines, columns, marks)


def _levels(values: Sequence[float]) -> range:
    """The ticks of the y axis: round numbers that span all the values."""
    low, high = min(values), max(values)
    least_step = max((high - low) / 6, 1)
    steps = (digit * 10**power for power in count(floor(log10(least_step))) for digit in (1, 2, 5))
    step = next(each for each in steps if each >= least_step)
    bottom = floor(low / step) * step
    return range(bottom, max(ceil(high / step) * step, bottom + step) + 1, step)
