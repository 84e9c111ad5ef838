"""The stack of scenes, and all that they share: display, input, audio, settings and notices."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from spielkiste.device.events import (
    CloseAsked,
    DeviceEvent,
    FileDropped,
    FocusChanged,
    LinkOpened,
    RedrawNeeded,
    Trouble,
)
from spielkiste.device.protocol import Device
from spielkiste.locale import _, language, language_or, set_language
from spielkiste.shell.clock import Clock
from spielkiste.shell.display import Display
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import Action, Controls, InputDevice
from spielkiste.shell.input.events import Event, Notice, Press, is_aimed
from spielkiste.shell.input.reader import Input
from spielkiste.shell.lookout import Lookout
from spielkiste.shell.mirror import Mirroring
from spielkiste.shell.notices import Notices
from spielkiste.shell.scene import TICKS_PER_SECOND, Scene
from spielkiste.shell.sound.audio import Audio
from spielkiste.shell.start import Start
from spielkiste.shell.theme import Theme
from spielkiste.storage.family import Family
from spielkiste.storage.settings import Preferences, Settings, open_preferences, open_settings

T = TypeVar("T")

AWAKE_TICKS = 24  # after any input, for the widgets' small movements
REDRAW_TICKS = 2


class App:
    """A back end's loop calls `receive` and `frame`, and neither waits for anything."""

    def __init__(self, device: Device, actions_by_game: Mapping[str, Sequence[Action]], start: Start) -> None:
        self.device = device
        text.use_lettering(device.lettering)
        self.notices = Notices(cheered=self._read_aloud)
        self._usual_language = start.usual_language or language()
        self.lookout = Lookout()
        self._read_family(start.player)
        self._open_preferences()
        self.actions_by_game = actions_by_game  # by the game's title
        self._display = Display(device, self.redraw)
        self._mirroring = Mirroring(device)
        self.audio = Audio(device.sound)
        self.input = Input(device, self._controls(), lambda pixel: self.canvas.to_logical(pixel))
        self.scenes: list[Scene] = []
        self.running = True
        self.focused = True
        self.errand: Callable[[], object] | None = None
        self.before_entering_anew: Callable[[], object] = lambda: None
        self.look_for_toys: Callable[[], object] = lambda: None
        self.open_link: Callable[[str], object] = lambda code: None
        self.revision = 0  # rises when stored things may have changed: a screen has closed, or a player has come
        self._clock = Clock()
        self._awake = AWAKE_TICKS
        self._needs_loading = True
        self._has_drawn = False  # since the scenes last changed
        self._closed_a_screen = False
        self._is_ticking = False
        self._apply_settings()
        self._display.follow_size()

    @property
    def canvas(self) -> Canvas:
        return self._display.canvas

    @property
    def fingertip(self) -> float:
        """The side of the smallest target for a finger, in logical pixels: about 48 on a tablet, and 81 on a phone."""
        return self.device.fingertip() / self.canvas.scale

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def preferences(self) -> Preferences:
        """The current player's."""
        return self._preferences.value

    @property
    def is_for_a_small_child(self) -> bool:
        return self.family.current.is_small

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_loading(self) -> bool:
        """The top scene's pictures are not all there, so it neither runs nor shows."""
        return self._needs_loading or self.art_of(self.scene.theme).is_loading

    @property
    def _is_unseen(self) -> bool:
        """The top scene is waiting for its first pictures, which in a browser can take seconds."""
        return not self._has_drawn and self.art_of(self.scene.theme).is_loading

    @property
    def is_idle(self) -> bool:
        if self._awake or self._display.is_fading or self.notices.showing or self.input.busy:
            return False
        return not self._is_animating

    @property
    def _is_animating(self) -> bool:
        may_run = self.focused or self.errand is not None or self.scene.works_unwatched
        return may_run and self.scene.animating

    def set_errand(self, errand: Callable[[], object] | None) -> None:
        """For players who are not at this window: it runs in every tick, after `wake`, and at least once a second."""
        self.errand = errand

    def wake(self) -> None:
        """Any thread may call it."""
        self.device.wake()

    def redraw(self) -> None:
        """Something has changed although the player did nothing."""
        self._awake = max(self._awake, REDRAW_TICKS)

    def for_this_scene(self, act: Callable[[T], object]) -> Callable[[T], None]:
        """A callback for an answer that the device may give later. By then the player may have gone elsewhere."""
        asker = self.scene

        def act_if_still_open(answer: T) -> None:
            if self.scenes and self.scene is asker:
                self.redraw()
                act(answer)

        return act_if_still_open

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
        self.notices.drop_cheers()
        self._open_preferences()
        set_language(language_or(self.preferences.language, self._usual_language))
        self._apply_settings()
        self.enter_anew()

    def enter_anew(self) -> None:
        """The player, the day, the language or a size has changed, so the scenes in sight are built again."""
        self.before_entering_anew()
        for scene in self._visible_scenes():
            scene.enter()

    def art_of(self, theme: Theme) -> Art:
        return self._display.art_of(theme)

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
        self.input.begin_anew(by_itself=self._is_ticking)

    def reload_pictures(self) -> None:
        """The top scene's `needs` have changed."""
        self._needs_loading = True

    def quit(self) -> None:
        """A page cannot close itself, so there it leads back to the toy chest."""
        if self.device.traits.can_quit:
            self.running = False
        else:
            self.return_to(self.scenes[0])

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()

    def receive(self, event: DeviceEvent) -> None:
        match event:
            case CloseAsked():
                self.quit()
            case LinkOpened(code):
                self._awake = AWAKE_TICKS
                self.open_link(code)
            case Trouble(message):
                self.notify(message)
            case RedrawNeeded():
                self.redraw()
            case FileDropped(path) if self.running:
                self._awake = AWAKE_TICKS
                self._offer_file(path)
            case FocusChanged(has_focus):
                self._follow_focus(has_focus)
        for heard in self.input.translate(event):
            self._dispatch(heard)

    def frame(self, now: float) -> None:
        """Runs the ticks that are due, and draws. `now` is in seconds from any start."""
        is_resting = self.is_idle and self.errand is None
        self.device.keep_awake(not is_resting)
        if self.is_idle and self.lookout.has_news():
            self._catch_up()
        elif is_resting:
            self._clock.stop()
            return
        self._run_ticks(self._clock.ticks_due(now))
        self.draw(self._clock.between)
        if self.is_idle:
            self._clock.stop()

    def _run_ticks(self, count: int) -> None:
        started = time.perf_counter()
        for _tick in range(count):
            if self.is_loading:
                break
            self.tick()
            if time.perf_counter() - started > 1 / TICKS_PER_SECOND:
                break  # ticks that take this long could never catch up, and would only hold up the picture

    def tick(self) -> None:
        for press in self.input.repeats():
            self._dispatch(press)
        if self.lookout.has_news_after(1 / TICKS_PER_SECOND):
            self._catch_up()
        self._awake = max(0, self._awake - 1)
        if self.errand:
            self.errand()
        if self._is_animating:
            self.redraw()  # so that the last movement is drawn too
        self._display.tick()
        self.notices.tick()
        self._is_ticking = True
        self.scene.tick()
        self._is_ticking = False

    def draw(self, between: float = 1) -> None:
        """Shows one frame. While a scene's pictures are on their way, the last frame stays."""
        if self._display.follow_size():
            self._needs_loading = True
            self.enter_anew()
        if self.is_loading:
            self._clock.stop()
        if self._needs_loading:
            self._display.load_pictures(self._visible_scenes(), self._closed_a_screen)
            self._needs_loading = False
            self._closed_a_screen = False
        if self.is_loading:
            self.redraw()
            return
        self._display.draw(self._visible_scenes(), between)
        if self.notices.showing:
            self.notices.draw(self.canvas, self.scene.top_for_cheers, self.scene.kept_clear)
        self.device.show(is_moving=self.scene.animating)
        self._mirror()
        self._has_drawn = True
        self._play_the_tune()  # only now, since a tune takes a moment to start
        self.audio.read_once(self.scene.read_aloud if self.is_for_a_small_child else "")

    def _read_aloud(self, words: str) -> None:
        if self.is_for_a_small_child:
            self.audio.say(words)

    def _mirror(self) -> None:
        if not self._has_drawn or self.is_idle:
            self._mirroring.hurry()
        self._mirroring.after_frame(self.scenes, self.canvas.bounds, self.notices, shows_focus=not self.input.by_touch)

    def _play_the_tune(self) -> None:
        tuned = next(scene for scene in reversed(self.scenes) if scene.music)
        self.audio.play_tune(tuned.theme.sounds, str(tuned.music))

    def _dispatch(self, event: Event) -> None:
        if not self.running:
            return
        self._awake = AWAKE_TICKS
        if isinstance(event, Press) and event.means("full-screen"):
            full = not self.settings.full_screen
            self.change_settings(lambda settings: setattr(settings, "full_screen", full))
            self.scene.enter()
        elif isinstance(event, Notice):
            self.notify(event.message)
        elif not (self._is_unseen and is_aimed(event)):
            self.scene.handle(event)

    def _follow_focus(self, has_focus: bool) -> None:
        is_back = has_focus and not self.focused
        self.focused = has_focus
        self.audio.hush(not has_focus)
        self.redraw()
        if is_back and not self.lookout.sees_a_restore():  # after a restore, all is read anew anyway
            self._welcome_back()

    def _welcome_back(self) -> None:
        self.revision += 1
        self.redraw()
        for scene in list(self.scenes):
            scene.welcome_back()

    def _offer_file(self, path: Path) -> None:
        """To the scenes of the game that is open, from the top down."""
        for scene in reversed(list(self.scenes)):
            if scene.theme is not self.scene.theme or scene.take_file(path):
                break

    def _catch_up(self) -> None:
        if self.lookout.sees_a_restore():
            while len(self.scenes) > 1:  # before the restore is heeded, so that no screen saves into it
                self.scenes.pop().leave()
            self.switch_player(None)
            self.return_to(self.scenes[0])
            self.notify(_("A backup has been restored elsewhere. You now see its players and their progress."))
        if self.lookout.sees_an_arrival():
            self.lookout.note_the_arrival()
            self._welcome_back()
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
        self.device.set_full_screen(self.settings.full_screen)
        if self.preferences.large_text != text.is_large():
            text.set_large(self.preferences.large_text)
            self._display.renew_canvas()

    def _restack(self, keep: int, scenes: Iterable[Scene]) -> None:
        while len(self.scenes) > keep:
            if not self.scene.overlay:
                self._closed_a_screen = True
                self.revision += 1
            self.scenes.pop().leave()
        self.scenes += scenes
        if self._has_drawn and not self.settings.calm:
            self._display.start_fade()
        self._has_drawn = False
        self._needs_loading = True
        self._awake = AWAKE_TICKS
        self.begin_anew()
        self.audio.folder = self.scene.theme.sounds
        self.scene.enter()
        if self.scene.shows_a_result:
            self.look_for_toys()

    def _visible_scenes(self) -> list[Scene]:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[base:]
