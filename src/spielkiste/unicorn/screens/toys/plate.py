"""How a plate looks, and its lamp on the gate."""

from spielkiste.geometry import BOTTOM
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.toys.plate import Plate, gates_by_plate, is_down
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.sprays import SPARKLE
from spielkiste.unicorn.screens.toys.gates import place_on
from spielkiste.unicorn.screens.toys.view import Look, View

LAMP_SPACING = 46


def _draw(canvas: Canvas, plate: Plate, view: View) -> None:
    gate = gates_by_plate(view.world.level)[plate]
    is_open = gate <= view.world.gone
    if view.seen.holds(*plate.foot):
        picture = "toy-plate-down" if is_open or is_down(plate, view.world) else "toy-plate-up"
        x, y = on_canvas(view.origin, *plate.foot)
        canvas.picture(picture, x, y + 3, BOTTOM)
    if not is_open and view.seen.holds(*place_on(gate)):
        _draw_lamp(canvas, plate, view)


def _draw_lamp(canvas: Canvas, plate: Plate, view: View) -> None:
    """The lamps of a gate are in the order of their plates, below where a clock would be."""
    gates = gates_by_plate(view.world.level)
    plates = sorted((other for other in gates if gates[other] == gates[plate]), key=lambda other: other.foot)
    x, y = on_canvas(view.origin, *place_on(gates[plate]))
    x += (plates.index(plate) - (len(plates) - 1) / 2) * LAMP_SPACING
    picture = "toy-plate-lamp-on" if is_down(plate, view.world) else "toy-plate-lamp-off"
    canvas.picture(picture, x, y + TILE)


LOOK = Look(
    _draw,
    icon="toy-plate-up",
    portrait="pictogram-plates",
    title=later("Plates for two"),
    help=later("Stand on both at once, and the gate opens."),
    sound="target",
    sprays=(SPARKLE,),
)
