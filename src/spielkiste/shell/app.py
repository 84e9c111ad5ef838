"""The stack of scenes, and all that they share: window, input, audio, settings and notices."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import pygame

from spielkiste.locale import _, language, language_or, set_language
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.fade import Fade
from spielkiste.shell.input.controls import Action, Controls, InputDevice
from spielkiste.shell.input.events import Dropped, Event, Notice, Press
from spielkiste.shell.input.reader import Input
from spielkiste.shell.lookout import Lookout
from spielkiste.shell.notices import Notices
from spielkiste.shell.scene import TICKS_PER_SECOND, Scene
from spielkiste.shell.sound.audio import Audio
from spielkiste.shell.start import Start
from spielkiste.shell.theme import Theme
from spielkiste.shell.window import Window
from spielkiste.storage.family import Family
from spielkiste.storage.settings import Preferences, Settings, open_preferences, open_settings

AWAKE_TICKS = 24  # after any input, for the widgets' small movements
REDRAW_TICKS = 2

_WAKE = pygame.event.custom_type()
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, actions_by_game: Mapping[str, Sequence[Action]], start: Start) -> None:
        self.notices = Notices()
        self._usual_language = start.usual_language or language()
        self.lookout = Lookout()
        self._read_family(start.player)
        self._open_preferences()
        self.actions_by_game = actions_by_game  # by the game's title
        self.window = Window(start.size)
        self.audio = Audio()
        self.input = Input(self._controls(), self.window.to_logical)
        self.scenes: list[Scene] = []
        self.running = True
        self.focused = True
        self.errand: Callable[[], object] | None = None
        self._arts: dict[Theme, Art] = {}
        self._awake = AWAKE_TICKS
        self._needs_loading = True
        self._fade: Fade | None = None
        self.revision = 0  # rises when what is stored may have changed: a screen has closed, or a player is read anew
        self._has_drawn = self._closed_a_screen = self._ticking = False
        self._apply_settings()
        self.window.follow_size(at_once=True)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def preferences(self) -> Preferences:
        """The current player's."""
        return self._preferences.value

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_idle(self) -> bool:
        moving = self._awake or self._fade or self.notices.showing or self.window.settling or self.input.busy
        return not (moving or self._is_animating)

    @property
    def _is_animating(self) -> bool:
        may_run = self.focused or self.errand is not None or self.scene.works_unwatched
        return may_run and self.scene.animating

    def set_errand(self, errand: Callable[[], object] | None) -> None:
        """For players who are not at this window: it runs in every tick, after `wake`, and at least once a second."""
        self.errand = errand
        pygame.time.set_timer(_WAKE, 1000 if errand else 0)

    def wake(self) -> None:
        """Any thread may call it."""
        pygame.event.post(pygame.Event(_WAKE))

    def change_settings(self, edit: Callable[[Settings], None]) -> None:
        self._settings.change(edit)
        self._apply_settings()

    def change_preferences(self, edit: Callable[[Preferences], None]) -> None:
        self._preferences.change(edit)
        self._apply_settings()

    def switch_player(self, player: str | None) -> None:
        """To a member's id, or to the one who played last. All is read anew; no game may be open."""
        if player is None or self.lookout.sees_a_restore():
            self._read_family(player)
        else:
            self.family.reload()
            self.family.switch_to(self.family.with_id(player) or self.family.current)
        self.revision += 1
        self._open_preferences()
        set_language(language_or(self.preferences.language, self._usual_language))
        self._apply_settings()
        self.enter_anew()

    def enter_anew(self) -> None:
        """The language or the size of the text has changed."""
        for scene in self._visible_scenes():
            scene.enter()

    def art_of(self, theme: Theme) -> Art:
        if theme not in self._arts:
            self._arts[theme] = Art(theme)
        return self._arts[theme]

    def notify(self, message: str) -> None:
        self.notices.add(message)

    def key_cap(self, action: str, device: InputDevice | None = None) -> str:
        """The action's key, or its button while a gamepad is in use, for a style that draws `keys`."""
        source = self.input.controls.first_source(action, device or self.input.device)
        label = self.input.label_of(source) if source else "–"
        return "[" + label.replace(" ", "\N{NO-BREAK SPACE}") + "]"

    def push(self, scene: Scene) -> None:
        self._restack(len(self.scenes), [scene])

    def pop(self) -> None:
        self._restack(len(self.scenes) - 1, [])

    def replace(self, scene: Scene) -> None:
        self._restack(len(self.scenes) - 1, [scene])

    def return_to(self, base: Scene, *scenes: Scene) -> None:
        """Closes everything above `base`, and opens these scenes on it."""
        self._restack(self.scenes.index(base) + 1, scenes)

    def begin_anew(self) -> None:
        """For a scene in which a new turn opens: presses that were meant for the last do not act on it."""
        self.input.begin_anew(by_itself=self._ticking)

    def reload_pictures(self) -> None:
        """The top scene's `needs` have changed."""
        self._needs_loading = True

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()

    def receive_all(self) -> None:
        for event in pygame.event.get():
            self.receive(event)

    def receive(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
            self.audio.hush(not self.focused)
        if event.type in _REDRAW_EVENTS:
            self._awake = max(self._awake, REDRAW_TICKS)
        for heard in self.input.translate(event):
            self._dispatch(heard)

    def tick(self) -> None:
        for press in self.input.repeats():
            self._dispatch(press)
        self._awake = max(0, self._awake - 1)
        if self.lookout.has_news_after(1 / TICKS_PER_SECOND):
            self._catch_up()
        if self.errand:
            self.errand()
        if self._is_animating:
            self._awake = max(self._awake, REDRAW_TICKS)  # so that the last movement is drawn too
        if self._fade:
            self._fade.ticks_left -= 1
            if not self._fade.ticks_left:
                self._fade = None
        self.notices.tick()
        self._ticking = True
        self.scene.tick()
        self._ticking = False

    def draw(self, between: float = 1) -> bool:
        """Shows one frame. True if pictures had to be loaded first."""
        if self.window.follow_size():
            self._fade, self._needs_loading = None, True
            for scene in self._visible_scenes():
                scene.enter()
        canvas, loading = self.window.canvas, self._needs_loading
        canvas.art = self.art_of(self.scene.theme)
        if loading:
            self._load_pictures(canvas)
        for scene in self._visible_scenes():
            if scene.overlay and scene.dims:
                canvas.fill(canvas.bounds, "#140a1e", alpha=0.6)
            scene.draw(canvas, between if scene is self.scene else 1)
        if self._fade:
            self._fade.draw(canvas.surface, between)
        self.notices.draw(canvas)
        self.window.show(in_a_hurry=self.scene.animating)
        self._has_drawn = True
        if loading:  # only now, since a tune takes a moment to start
            tuned = next(scene for scene in reversed(self.scenes) if scene.music)
            self.audio.play_tune(tuned.theme.sounds / f"{tuned.music}.ogg")
        return loading

    def _dispatch(self, event: Event) -> None:
        if not self.running:
            return
        self._awake = AWAKE_TICKS
        if isinstance(event, Press) and event.means("full-screen"):
            full = not self.settings.full_screen
            self.change_settings(lambda settings: setattr(settings, "full_screen", full))
            self.scene.enter()
        elif isinstance(event, Dropped):
            self._offer_file(event.path)
        elif isinstance(event, Notice):
            self.notify(event.message)
        else:
            self.scene.handle(event)

    def _offer_file(self, path: Path) -> None:
        """To the scenes of the game that is open, from the top down."""
        for scene in self.scenes[::-1]:
            if scene.theme is not self.scene.theme or scene.take_file(path):
                break

    def _catch_up(self) -> None:
        if self.lookout.sees_a_restore():
            while len(self.scenes) > 1:  # before the restore is heeded, so that no screen saves into it
                self.scenes.pop().leave()
            self.switch_player(None)
            self.return_to(self.scenes[0])
            self.notify(_("A backup has been restored in another window. You now see its players and their progress."))
        if self.lookout.sees_a_new_day():
            self.lookout.note_the_day()
            self._awake = AWAKE_TICKS
            self.enter_anew()

    def _read_family(self, player: str | None) -> None:
        self.lookout.heed_restores()
        self.family = Family(self.notify, player)
        self.family.upgrade_files()
        self.family.switch_to(self.family.current)

    def _open_preferences(self) -> None:
        self._settings = open_settings(self.notify)
        self._preferences = open_preferences(self.family.current, self.notify)

    def _controls(self) -> Controls:
        actions = [action for actions in self.actions_by_game.values() for action in actions]
        return Controls(actions, self.preferences.bindings)

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.music, self.settings.effects)
        self.input.controls = self._controls()
        self.window.set_full_screen(self.settings.full_screen)
        if self.preferences.large_text != text.is_large():
            text.set_large(self.preferences.large_text)
            self.window.renew_canvas()

    def _restack(self, keep: int, scenes: Iterable[Scene]) -> None:
        while len(self.scenes) > keep:
            if not self.scene.overlay:
                self._closed_a_screen = True
                self.revision += 1
            self.scenes.pop().leave()
        self.scenes += scenes
        if self._has_drawn and not self.settings.calm:
            self.window.follow_size()
            self._fade = Fade(self.window.canvas.surface)
        self._has_drawn, self._needs_loading, self._awake = False, True, AWAKE_TICKS
        self.begin_anew()
        self.audio.folder = self.scene.theme.sounds
        self.scene.enter()

    def _visible_scenes(self) -> list[Scene]:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[base:]

    def _load_pictures(self, canvas: Canvas) -> None:
        self._needs_loading = False
        self._arts = {self.scene.theme: canvas.art}
        if self._closed_a_screen:
            self._closed_a_screen = False
            gc.collect()  # a scene and its widgets hold each other, and with them surfaces of many megabytes
        canvas.art.prepare([need for scene in self._visible_scenes() for need in scene.needs(canvas)], canvas.scale)
