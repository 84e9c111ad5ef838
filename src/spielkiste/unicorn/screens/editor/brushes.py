"""The picture and the name of each class that a map can hold. The palette and the authors' tileset show them."""

from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.locale import later
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.screens import bosses, enemies, toys


class Brush(NamedTuple):
    picture: str  # it may name the {theme}
    title: str

    def picture_in(self, theme: str) -> str:
        return self.picture.format(theme=theme)


def _from_the_tables() -> dict[str, Brush]:
    looks = {}
    for name, kind in KINDS.items():
        looks[kind.map_class] = Brush(enemies.LOOKS[name].portrait, enemies.LOOKS[name].title)
    looks |= {name: Brush(look.icon, look.title) for name, look in toys.LOOKS.items()}
    looks |= {name: Brush(f"{name}-portrait", look.name) for name, look in bosses.LOOKS.items()}
    return looks


LOOKS = _from_the_tables() | {
    "ground": Brush("{theme}-ground-15-0", later("Ground")),
    "ledge": Brush("{theme}-ledge-single", later("Ledge")),
    "chocolate": Brush("chocolate-top-0", later("Chocolate river")),
    "syrup": Brush("toy-syrup-top-0", later("Syrup")),
    "biscuit": Brush("toy-biscuit-0", later("Biscuit")),
    "wafer": Brush("toy-wafer", later("Wafer")),
    "gate": Brush("toy-gate", later("Gate")),
    "start": Brush("unicorn-pink-idle-0", later("Starting place")),
    "goal": Brush("goal-0", later("Goal")),
    "checkpoint": Brush("checkpoint-on-0", later("Checkpoint")),
    "coin": Brush("coin-0", later("Coin")),
    "bonbon": Brush("bonbon", later("Bonbon")),
    "blue_gum": Brush("blue-gum", later("Blue gum")),
    "rainbow_gum": Brush("rainbow-gum", later("Rainbow gum")),
    "life": Brush("life", later("Extra life")),
    "jump_pad": Brush("jump-pad-2", later("Jelly")),
    "gift": Brush("gift", later("Gift")),
    "secret_exit": Brush("secret-exit", later("Secret door")),
    "platform": Brush("platform-mid", later("Moving platform")),
    "sign": Brush("sign", later("Sign")),
    # The help shows these two in other company.
    "paparazzi": Brush("paparazzo0-walk-0", later("Paparazzi")),
    "hunter": Brush("hunter-idle-0", later("Hunters")),
}


def fitted(art: Art, picture: str, side: float) -> Need:
    """So that it fills a square."""
    return Need(picture, round(side / max(art.size(picture)), 2))


def draw_fitted(canvas: Canvas, picture: str, middle: Point, side: float, alpha: float = 1) -> None:
    canvas.picture(picture, *middle, zoom=fitted(canvas.art, picture, side).zoom, alpha=alpha)
