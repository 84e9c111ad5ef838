"""The options that all games share."""

from collections.abc import Callable

from spielkiste.locale import _, language, languages, set_language
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.screens.about import About
from spielkiste.shell.screens.backup import backup_dialog
from spielkiste.shell.screens.bindings import Bindings
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice, Slider, switch
from spielkiste.shell.widgets.option_list import OptionList
from spielkiste.storage.licences import licences


class Options(OptionList):
    def __init__(self, app: App) -> None:
        super().__init__(app, count=6 if app.device.traits.can_fill_screen else 5)

    def build(self) -> None:
        app = self.app
        settings = self.app.settings
        place = self.next_place
        self.add(Slider(place("music", _("Music")), "music", settings.music, self._setter("music")))
        self.add(Slider(place("sound", _("Sounds")), "effects", settings.effects, self._setter("effects")))
        self.add(Choice(place("flag", _("Language")), "language", languages(), language(), self._set_language))
        self.add(switch(place("text-size", _("Large text")), "large_text", app.preferences.large_text, self._enlarge))
        if app.device.traits.can_fill_screen:
            full_screen = place("grid", _("Full screen"))
            self.add(switch(full_screen, "full_screen", settings.full_screen, self._setter("full_screen")))
        self.add(switch(place("eye", _("Less motion and flashing")), "calm", settings.calm, self._setter("calm")))
        entries = [Entry("controls", _("Controls"), lambda: app.push(Bindings(app)), "gamepad")]
        if not app.is_for_a_small_child:
            entries.append(Entry("backup", _("Backup"), lambda: app.push(backup_dialog(app)), "backup"))
        entries.append(Entry("about", _("About"), lambda: app.push(About(app, licences())), "info"))
        *places, back = self.panel.buttons(len(entries) + 1)
        self.add_buttons(places, entries)
        self.add_back_button(back)

    def _setter(self, option: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(lambda settings: setattr(settings, option, value))

    def _set_language(self, code: str) -> None:
        set_language(code)
        self.app.change_preferences(lambda preferences: setattr(preferences, "language", code))
        self.app.enter_anew()

    def _enlarge(self, large: bool) -> None:
        self.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
        self.app.enter_anew()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, _("Options"))
        super().paint(canvas, between)


def options_entry(app: App) -> Entry:
    return Entry("options", _("Options"), lambda: app.push(Options(app)), "options")
