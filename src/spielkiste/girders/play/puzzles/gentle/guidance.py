"""The sentence below a gentle puzzle. It follows from the level, so a stored puzzle has it too."""

from spielkiste.girders.rules.girder import Slope, girder_between
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _


def guidance_for(level: Level, solution: list[TimedMove]) -> str:
    slopes = [girder_between(move.one, move.other).slope for _tick, move in solution if isinstance(move, Build)]
    if level.cells(Tile.KEY):
        return _("The door is locked. Help the Mini to fetch the key!")
    if Slope.STEEP in slopes:
        return _("Build a slide, and down we go!")
    if len(level.cells(Tile.MINI)) > 1:
        return _("The Minis want to go home. Build them a way!")
    if slopes == [Slope.FLAT]:
        return _("Build a bridge, then wake the Mini!")
    if slopes == [Slope.RAMP]:
        return _("Build a ramp, then wake the Mini!")
    return _("The Mini wants to go home. Build it a way!")
