"""How far the bot tries to spit."""

from spielkiste.unicorn.rules.terrain import Point

CHARGES = 9, 27, 45, 63  # ticks
LONGEST_FLIGHT = 108  # ticks
GUM_REACH = 10
HIGHEST = 7  # tiles above the foot


def is_within_spitting(foot: Point, place: Point) -> bool:
    return abs(place[0] - foot[0]) < GUM_REACH and -HIGHEST < place[1] - foot[1] < GUM_REACH
