"""The games in the chest."""

from spielkiste.girders.listing import LISTING as GIRDERS
from spielkiste.kniffel.listing import LISTING as KNIFFEL
from spielkiste.unicorn.listing import LISTING as UNICORN

GAMES = [GIRDERS, KNIFFEL, UNICORN]
