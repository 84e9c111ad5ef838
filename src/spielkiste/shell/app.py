"""The stack of scenes, and the loop that runs the top one at a fixed tick."""

import gc
import time
from collections.abc import Callable, Iterable

import pygame

from spielkiste.shell.art import Art
from spielkiste.shell.audio import Audio
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.controls import Action, Controls
from spielkiste.shell.events import Dropped, Event, Press
from spielkiste.shell.input import Input
from spielkiste.shell.notices import Notices
from spielkiste.shell.scene import TICKS_PER_SECOND, Scene
from spielkiste.shell.theme import Theme
from spielkiste.shell.window import Window
from spielkiste.storage.settings import Settings, open_settings

FADE_TICKS = 10
AWAKE_TICKS = 24  # after any input, for the widgets' small movements
MOST_TICKS_PER_FRAME = 5  # a slow machine slows the game down rather than jumping ahead
NAP_MILLISECONDS, UNFOCUSED_NAP_MILLISECONDS = 14, 60  # the first is less than a frame


class App:
    def __init__(self, actions: Iterable[Action], size: tuple[int, int] | None = None) -> None:
        self.notices = Notices()
        self._settings = open_settings(self.notify)
        self._actions = list(actions)
        self.window = Window(size)
        self.audio = Audio()
        self.input = Input(Controls(self._actions, {}), self.window.to_logical)
        self.scenes: list[Scene] = []
        self.running = True
        self._arts: dict[Theme, Art] = {}
        self._focused = True
        self._awake = AWAKE_TICKS
        self._needs_loading = True
        self._fading: pygame.Surface | None = None
        self._fade_ticks = 0
        self._has_drawn = self._closed_a_screen = False
        self._apply_settings()
        self.window.follow_size(at_once=True)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def change_settings(self, edit: Callable[[Settings], None]) -> None:
        self._settings.change(edit)
        self._apply_settings()

    def art_of(self, theme: Theme) -> Art:
        if theme not in self._arts:
            self._arts[theme] = Art(theme)
        return self._arts[theme]

    def notify(self, message: str) -> None:
        self.notices.add(message)

    def key_cap(self, action: str) -> str:
        """The action's key, or its button while a gamepad is in use, for a style that draws `keys`."""
        return "[" + self.input.controls.label(action, self.input.device).replace(" ", "\N{NO-BREAK SPACE}") + "]"

    def push(self, *scenes: Scene) -> None:
        self._restack(len(self.scenes), scenes)

    def pop(self) -> None:
        self._restack(len(self.scenes) - 1, ())

    def replace(self, scene: Scene) -> None:
        self._restack(len(self.scenes) - 1, (scene,))

    def return_to(self, base: Scene, *scenes: Scene) -> None:
        """Closes everything above `base`, and opens these scenes on it."""
        self._restack(self.scenes.index(base) + 1, scenes)

    def reload_pictures(self) -> None:
        """The top scene's `needs` have changed."""
        self._needs_loading = True

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        pacer = pygame.Clock()
        last, owed = time.perf_counter(), 0.0
        while self.running:
            if self.is_idle:
                self.receive(_wait_for_event(NAP_MILLISECONDS if self._focused else UNFOCUSED_NAP_MILLISECONDS))
                last, owed = time.perf_counter(), 1.0
            self.receive_all()
            now = time.perf_counter()
            last, owed = now, min(owed + (now - last) * TICKS_PER_SECOND, MOST_TICKS_PER_FRAME)
            while owed >= 1:
                owed -= 1
                self.tick()
            if self.draw(owed):
                last = time.perf_counter()  # time spent loading is not game time
            pacer.tick(self.window.frame_rate)

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()

    @property
    def is_idle(self) -> bool:
        moving = self._awake or self._fading or self.notices.showing or self.window.settling or self.input.busy
        return not (moving or (self._focused and self.scene.animating))

    def receive_all(self) -> None:
        for event in pygame.event.get():
            self.receive(event)

    def receive(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT or event.type == pygame.WINDOWCLOSE:
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self.audio.hush(not self._focused)
        if event.type in _REDRAW_EVENTS:
            self._awake = max(self._awake, 2)
        for heard in self.input.translate(event):
            self._dispatch(heard)

    def tick(self) -> None:
        for press in self.input.repeats():
            self._dispatch(press)
        self._awake = max(self._awake - 1, 2 * (self._focused and self.scene.animating))
        self._fade_ticks -= 1
        self.notices.tick()
        self.scene.tick()

    def draw(self, between: float = 1) -> bool:
        """Shows one frame. True if pictures had to be loaded first."""
        if self.window.follow_size():
            self._fading, self._needs_loading = None, True
            for scene in self._visible_scenes():
                scene.enter()
        canvas, loaded = self.window.canvas, self._needs_loading
        visible = self._visible_scenes()
        if loaded:
            self._load_pictures(visible, canvas)
        for scene in visible:
            canvas.art = scene.art
            if scene.overlay:
                canvas.fill(canvas.bounds, "#140a1e", alpha=0.6)
            scene.draw(canvas, between if scene is self.scene else 1)
        self._draw_fade(canvas, between)
        self.notices.draw(canvas)
        self.window.show(in_a_hurry=self.scene.animating)
        self._has_drawn = True
        if loaded:  # only now, since a tune takes a moment to start
            tuned = next(scene for scene in reversed(self.scenes) if scene.music)
            self.audio.play_tune(tuned.theme.sounds / f"{tuned.music}.ogg")
        return loaded

    def _dispatch(self, event: Event) -> None:
        if not self.running:
            return
        self._awake = AWAKE_TICKS
        if isinstance(event, Press) and event.means("full-screen"):
            full = not self.settings.full_screen
            self.change_settings(lambda settings: setattr(settings, "full_screen", full))
            self.scene.enter()
        elif isinstance(event, Dropped):
            of_this_game = [scene for scene in reversed(self.scenes) if scene.theme is self.scene.theme]
            any(scene.take_file(event.path) for scene in of_this_game)
        else:
            self.scene.handle(event)

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.music, self.settings.effects)
        self.input.controls = Controls(self._actions, self.settings.bindings)
        self.window.set_full_screen(self.settings.full_screen)

    def _restack(self, keep: int, scenes: Iterable[Scene]) -> None:
        while len(self.scenes) > keep:
            self._closed_a_screen |= not self.scene.overlay
            self.scenes.pop().leave()
        self.scenes += scenes
        if self._has_drawn and not self.settings.calm:
            self.window.follow_size()
            self._fading, self._fade_ticks = self.window.canvas.surface.copy(), FADE_TICKS
        self._has_drawn, self._needs_loading, self._awake = False, True, AWAKE_TICKS
        self.audio.folder = self.scene.theme.sounds
        self.scene.enter()

    def _visible_scenes(self) -> list[Scene]:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[base:]

    def _load_pictures(self, visible: list[Scene], canvas: Canvas) -> None:
        self._needs_loading = False
        if self._closed_a_screen:
            self._closed_a_screen = False
            gc.collect()  # a scene and its widgets hold each other, and with them surfaces of many megabytes
        needs = [need for scene in visible for need in scene.needs(canvas)]
        self._arts = {self.scene.theme: self.scene.art}
        self.scene.art.prepare(needs, canvas.scale)

    def _draw_fade(self, canvas: Canvas, between: float) -> None:
        if self._fade_ticks <= 0:
            self._fading = None
        if self._fading is not None:
            self._fading.set_alpha(int(255 * ((self._fade_ticks - between) / (FADE_TICKS + 1)) ** 2))
            canvas.surface.blit(self._fading)


_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED)


def _wait_for_event(nap: int) -> pygame.Event:
    """`pygame.event.wait` looks every millisecond, which costs several times as much as these longer naps."""
    while (event := pygame.event.poll()).type == pygame.NOEVENT:
        pygame.time.wait(nap)
    return event
