from hypothesis import given, settings
from hypothesis import strategies as st

from games.views.charts import line_chart


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(-500, 40_000) | st.floats(0, 1), min_size=2, max_size=40))
def test_every_point_lies_within_the_plot(values):
    chart = line_chart("Totals", [("Ann", values)])
    spots = [float(part) for spot in chart.lines[0].points.split() for part in spot.split(",")]
    assert len(spots) == 2 * len(values)
    assert all(0 <= spot <= 100 for spot in spots)
    assert 2 <= len(chart.levels) <= 8
    assert len(chart.columns) <= 8


def test_first_place_is_drawn_on_top():
    chart = line_chart("Place", [("Ann", [4, 1])], low_on_top=True)
    assert chart.lines[0].points == "0.00,100.00 100.00,0.00"
