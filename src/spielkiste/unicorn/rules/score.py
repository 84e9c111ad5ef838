"""What a run is worth."""

from typing import NamedTuple

from spielkiste.unicorn.rules.tuning import SECOND

START_POINTS = 1000
MINUTE_COST = 100
DEATH_COST = 50
BONBON_WORTH = 3  # coins
BONBONS_IN_A_GIFT = 5
SWEET_POINTS = 3  # for each coin's worth


class Score(NamedTuple):
    """The terms that add up to it. Time and deaths are negative."""

    base: int
    time: float
    deaths: int
    sweets: int

    @classmethod
    def of(cls, ticks: int, deaths: int, sweets: int) -> "Score":
        return cls(
            base=START_POINTS,
            time=-MINUTE_COST * ticks / (60 * SECOND),
            deaths=-DEATH_COST * deaths,
            sweets=SWEET_POINTS * sweets,
        )

    @property
    def total(self) -> int:
        return round(self.base + self.time + self.deaths + self.sweets)
