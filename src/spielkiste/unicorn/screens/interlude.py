"""Between two worlds: another of the T-Rex's tries. Its only words are read aloud."""

from collections.abc import Callable, Iterable

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import WIDTH, Canvas
from spielkiste.shell.input.events import Press
from spielkiste.unicorn.screens.story import GROUND, StoryScene

FRAME_TICKS = 18
LENGTH = 400  # ticks
ZOOM = 1.25
SOUNDS = {1: "chew", 3: "chew", 5: "inflate", 10: "pop", 13: "rex-sad"}  # by frame


class Interlude(StoryScene):
    def __init__(self, app: App, world: str, done: Callable[[], object]) -> None:
        super().__init__(app, done)
        self._animation = f"interlude-{world}"

    @property
    def read_aloud(self) -> str:
        return _("The T-Rex has a new idea. Will it work this time? Oh no! Hurry, unicorn!")

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs(self._animation, zoom=ZOOM)]

    def press(self, press: Press) -> None:
        if press.means("accept") or press.means(self.SKIP_ACTION):
            self.back()

    def tick(self) -> None:
        super().tick()
        frame, within = divmod(self.age, FRAME_TICKS)
        if frame in SOUNDS and not within:
            self.app.audio.play(SOUNDS[frame])
        if self.has_lasted(LENGTH):
            self.back()

    def paint(self, canvas: Canvas, between: float) -> None:
        picture = canvas.art.frame(self._animation, self.age / FRAME_TICKS, loop=False)
        canvas.picture(picture, WIDTH / 2, GROUND, (0.5, 350 / 360), zoom=ZOOM)
