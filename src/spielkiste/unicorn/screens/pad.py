"""The pad for two thumbs. Its buttons also show what the dials show to a player with keys."""

from collections.abc import Callable

from spielkiste.geometry import Rect
from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Event, PointerDown, PointerMove, PointerUp
from spielkiste.shell.theme import GOLD
from spielkiste.shell.widgets.widget import Widget
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.look import BLUE, PINK
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.thumbs import Thumbs

PICTURE_WIDTH = 120
LABELS = {
    Button.LEFT: later("Left"),
    Button.RIGHT: later("Right"),
    Button.UP: later("Up"),
    Button.DOWN: later("Down"),
    Button.JUMP: later("Jump"),
    Button.HORN: later("Horn attack"),
    Button.PINK: later("Pink gum"),
    Button.BLUE: later("Blue gum"),
    Button.CARRY: later("Be carried"),
}
RING_COLOURS = {Button.HORN: GOLD, Button.PINK: PINK, Button.BLUE: BLUE}
# How much is seen of a button.
READY, RESTING, IN_THE_WAY = 0.9, 0.42, 0.25
IN_A_SMALL_CHILDS_WAY = 0.65  # who would take a fainter button for one that does not work
_FOR_FLYING = Button.UP, Button.DOWN


def picture_of(button: str, width: float) -> Need:
    return Need(f"pad-{button}", width / PICTURE_WIDTH)


def readiness(player: Player) -> dict[Button, float]:
    """Of each ability, from 0 to 1. In flight, the blue gum's is the time that is left."""
    unicorn = player.unicorn
    flight = 1.0 if player.blue_gum else 0.0
    if unicorn.mode is Mode.FLYING:
        flight = 1 - unicorn.mode_ticks / tuning.FLIGHT_TICKS
    return {
        Button.HORN: 1 - unicorn.horn_cooldown / tuning.HORN_COOLDOWN,
        Button.PINK: 1 - unicorn.pink_cooldown / tuning.PINK_COOLDOWN,
        Button.BLUE: flight,
    }


class PadButton(Widget):
    """It only shows itself. The pad follows the fingers, since they slide from one button to the next."""

    def __init__(self, rect: Rect, button: Button) -> None:
        super().__init__(rect, f"pad-{button}")
        self.button = button
        self.label = _(LABELS[button])
        self.is_held = False
        self.share = 1.0  # 1 when it is ready
        self.alpha = READY
        self._face = picture_of(button, rect.width)
        self._glow = picture_of("pressed", rect.width)

    @property
    def is_on(self) -> bool | None:
        return self.is_held if self.button is Button.CARRY else None

    def needs(self) -> list[Need]:
        return [self._face, self._glow]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if not self.alpha:
            return
        x, y = self.rect.centre
        canvas.picture(self._face.name, x, y, zoom=self._face.zoom, alpha=self.alpha)
        if self.is_held:
            canvas.picture(self._glow.name, x, y, zoom=self._glow.zoom, alpha=self.alpha)
        if 0 < self.share < 1:
            canvas.gauge(x, y, RING_COLOURS[self.button], self.rect.width * 0.45, self.share, 9)


class Pad:
    def __init__(self, app: App) -> None:
        self._app = app
        self._thumbs = Thumbs(PadLayout(app.canvas.bounds, app.fingertip))
        self.lay_out(for_two=False)

    @property
    def layout(self) -> PadLayout:
        return self._thumbs.layout

    def lay_out(self, for_two: bool) -> None:
        self._thumbs.layout = PadLayout(self._app.canvas.bounds, self._app.fingertip)
        self._thumbs.can_be_carried = for_two
        self._all_buttons = [PadButton(place, button) for button, place in self.layout.places.items()]
        self.buttons = [widget for widget in self._all_buttons if for_two or widget.button is not Button.CARRY]

    def needs(self) -> list[Need]:
        """Also while it is hidden, since a finger can come at any moment."""
        return [need for widget in self._all_buttons for need in widget.needs()]

    def hear(self, event: Event, player: Player) -> set[Button]:
        """Returns the buttons that have just gone down."""
        before = self.held(player)
        match event:
            case PointerDown(at, secondary=False, pointer=finger):
                self._thumbs.land(finger, at)
            case PointerMove(at, finger) if self._app.input.by_touch or self._thumbs.has(finger):
                self._thumbs.slide(finger, at)
                if self._thumbs.has(finger):
                    self._app.input.adopt(finger)
            case PointerUp():
                return set()
        return self.held(player) - before

    def held(self, player: Player) -> set[Button]:
        """A finger that has lifted, was taken away, or was down before a pause, holds nothing."""
        self._thumbs.keep_only(self._app.input.pointers_down)
        return self._thumbs.held(player.unicorn.mode is Mode.FLYING)

    def buttons_that(self, covers: Callable[[Rect], bool]) -> list[PadButton]:
        """Mostly neither corner covers anything, which is quicker to tell."""
        if not (covers(self.layout.cross) or covers(self.layout.arc)):
            return []
        return [widget for widget in self.buttons if covers(widget.rect)]

    def show(self, player: Player, wants_carrying: bool, in_the_way: list[PadButton]) -> None:
        """Call before the buttons are drawn."""
        held = self.held(player)
        if wants_carrying:
            held.add(Button.CARRY)
        is_flying = player.unicorn.mode is Mode.FLYING
        shares = readiness(player)
        may_fly = is_flying or player.blue_gum or player.unicorn.mode is Mode.CHEWING
        for widget in self.buttons:
            button = widget.button
            widget.is_held = button in held
            widget.share = shares.get(button, 1)
            if button in _FOR_FLYING and not is_flying:
                widget.alpha = RESTING if may_fly else 0
            elif widget.share >= 1 or (is_flying and button is Button.BLUE):  # which pops the bubble
                widget.alpha = READY
            else:
                widget.alpha = RESTING
        faintest = IN_A_SMALL_CHILDS_WAY if self._app.is_for_a_small_child else IN_THE_WAY
        for widget in in_the_way:
            widget.alpha = min(widget.alpha, faintest)

    def bring_out(self, buttons: Buttons) -> None:
        """Call after `show`. These are seen in full, whatever lies behind them."""
        for widget in self.buttons:
            if widget.button in buttons:
                widget.alpha = 1
