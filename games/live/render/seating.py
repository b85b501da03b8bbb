"""The position of each seat on the screen, at the table and in the review."""

from games.rules import Rules

# Clockwise from the viewer.
PLACES = {
    3: ("bottom", "upper-left", "upper-right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "upper-left", "upper-right", "right"),
    6: ("bottom", "left", "upper-left", "top", "upper-right", "right"),
}
# The page gets every layout, since a room's host can change the number of seats.
SEATINGS = {
    count: {"places": places, "handSize": Rules(seats=count).hand_size}
    for count, places in PLACES.items()
}
