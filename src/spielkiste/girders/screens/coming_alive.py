"""The short scene after a win in which the level's figure comes alive: the rocket lifts off, the boat sails."""

from collections.abc import Callable, Iterable
from copy import copy

from spielkiste.geometry import Rect, lerp
from spielkiste.girders.play.figures import Figure, Spot
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.girders.screens.board import HAT_HEIGHT, Board
from spielkiste.girders.screens.board_layout import CAPTION_HEIGHT, usual_layout
from spielkiste.girders.screens.figure_motion import PUFFS, SECONDS, WIND_UP_SECONDS, Moment, pose_at, pose_of
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.girders.screens.view import FULL_TILE, ZOOMED_TILE, View
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles, ease_in_and_out
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.scene import TICKS_PER_SECOND
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.form import Form

TICKS = round(SECONDS * TICKS_PER_SECOND)
UNSKIPPABLE_TICKS = TICKS_PER_SECOND // 2  # or a child who is still tapping would never see it
WIND_UP_TICKS = round(WIND_UP_SECONDS * TICKS_PER_SECOND)
MINI_SPACING = 56
MINI_SIZE = 1.3  # larger than in the game, or the figure would dwarf them
SMALLEST_SIZE = 0.05  # of a part that is worth drawing


def comes_alive(stage: Stage) -> bool:
    return stage.figure is not None


class ComingAlive(Form):
    """For a stage that `comes_alive`. `board` is the one on which the game was won, and `done` is called once."""

    hover_only = True  # every key is for skipping

    def __init__(self, app: App, stage: Stage, game: Game, board: Board, done: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        if stage.figure is None:
            raise ValueError(f"{stage.name} has no figure")
        self._stage = stage
        self._figure: Figure = stage.figure
        self._game = game
        self._board = copy(board)  # its view may change
        self._done = done
        self._is_done = False
        self._room = Still()
        self._puffs = Particles(lambda: False)  # calm ones come more seldom instead
        self._age = 0

    @property
    def backdrop(self) -> str:
        return f"{self._stage.look}-backdrop"

    @property
    def animating(self) -> bool:
        return not self._is_done

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        pictures = [part.picture for part in self._figure.parts]
        for puff, _spot in self._figure.puffs:
            pictures += PUFFS[puff].spray.pictures
        own = [Need(picture, self._board.view.zoom) for picture in pictures]
        return [*super().needs(canvas), *self._board.needs(self.art), *own]

    def enter(self) -> None:
        view = self._board.view
        if view.scrolls or view.scale != self.app.canvas.scale:  # the whole figure is to be seen
            self._board.view = View(view.level, usual_layout().area, self.app.canvas, ZOOMED_TILE)
        super().enter()

    def build(self) -> None:
        """It has no widgets: any press goes on."""

    def handle(self, event: Event) -> None:
        is_press = isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat)
        if is_press and self._age >= UNSKIPPABLE_TICKS:
            self.app.audio.stop(self._figure.sound)
            self._finish()

    def _finish(self) -> None:
        if not self._is_done:
            self._is_done = True
            self._done()

    def _moment(self, between: float = 0) -> Moment:
        return Moment((self._age + between) / TICKS_PER_SECOND, self.app.settings.calm)

    def tick(self) -> None:
        super().tick()
        if self._age >= TICKS:
            self._finish()
            return
        self._age += 1
        self._puffs.tick()
        if self._age == WIND_UP_TICKS:
            self.app.audio.play(self._figure.sound)
        if self._age >= WIND_UP_TICKS:
            self._puff()

    def _puff(self) -> None:
        rarity = 3 if self.app.settings.calm else 1
        for puff, spot in self._figure.puffs:
            spray, ticks_between = PUFFS[puff]
            pose = pose_at(self._figure, spot, self._moment())
            if self._age % (ticks_between * rarity) == 0 and pose.size >= SMALLEST_SIZE:
                self._puffs.spray(spray, *pose.pivot)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._room.draw(canvas, self._board.view, self._paint_room)

    def _paint_room(self, canvas: Canvas) -> None:
        area = self._board.view.area
        super().draw_backdrop(canvas)
        draw_bars(canvas, area, at_the_sides=area != usual_layout().area)
        with canvas.clipped(area):
            self._board.draw_room(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        board = self._board
        view = board.view
        now = self._moment(between)
        awake = ease_in_and_out(now.seconds / WIND_UP_SECONDS)
        # What moves may leave the level's frame, but not through the floor.
        open_air = Rect.between(*canvas.bounds.top_left, canvas.bounds.right, board.inside.bottom)
        for part in self._figure.parts:
            pose = pose_of(self._figure, part, now)
            if pose.size >= SMALLEST_SIZE:
                with canvas.clipped(open_air if part.moves else board.inside):
                    board.draw_placed(canvas, part.picture, *pose)
        if awake < 1:
            self._paint_fittings(canvas, alpha=1 - awake)
        with canvas.clipped(open_air):
            self._puffs.draw(canvas, between, view.origin, view.zoom)
        self._paint_minis(canvas, now, awake)
        caption = Rect.at(view.area.bottom_left, (view.area.width, CAPTION_HEIGHT))
        canvas.label(self._stage.title, caption, HEADING.coloured(CREAM), MIDDLE)

    def _paint_fittings(self, canvas: Canvas, alpha: float) -> None:
        """What made the picture a level. It fades, and leaves the picture alone."""
        board = self._board
        for socket in self._game.level.cells(Tile.SOCKET):
            board.draw_tile(canvas, LOOKS[Tile.SOCKET].picture, socket, alpha)
        for girder in self._game.terrain.girders:
            board.draw_girder(canvas, girder, alpha)
        for cell, thing in self._game.things.items():
            if thing is Tile.TRAMPOLINE:
                board.draw_pit(canvas, cell, alpha)
            is_open = thing is Tile.LOCKED_DOOR and cell not in self._game.terrain.locked
            picture = LOOKS[Tile.DOOR].picture if is_open else board.picture_at_rest(cell)
            board.draw_tile(canvas, picture, cell, alpha)

    def _paint_minis(self, canvas: Canvas, now: Moment, awake: float) -> None:
        """They come out of the door and take their places, side by side."""
        column, row = self._game.level.cells(*DOORS)[0]
        seat_x, seat_y = self._figure.minis.at
        size = lerp(1, MINI_SIZE, awake)
        for number in range(self._game.saved):
            aside = (number - (self._game.saved - 1) / 2) * MINI_SPACING
            x = lerp((column + 0.5) * FULL_TILE, seat_x + aside, awake)
            foot_y = lerp((row + 1) * FULL_TILE, seat_y, awake)
            middle = Spot((x, foot_y - size * FULL_TILE / 2), self._figure.minis.carrier)
            pose = pose_at(self._figure, middle, now)
            frames_per_second = 6 if now.is_calm else 12
            picture = canvas.art.frame("mini-cheer", now.seconds * frames_per_second + 2 * number)
            self._board.draw_placed(canvas, picture, pose.pivot, pose.angle, size)
            hat = pose_at(self._figure, Spot((x, foot_y - size * HAT_HEIGHT), self._figure.minis.carrier), now)
            self._board.draw_hat(canvas, self._board.on_screen(hat.pivot), pose.angle, size)
