"""The options that all games share."""

from collections.abc import Callable

from spielkiste.locale import _, language, languages, set_language
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.screens.about import About
from spielkiste.shell.screens.bindings import Bindings
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice, Slider, switch
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.option_list import OptionList


class Options(OptionList):
    def __init__(self, app: App) -> None:
        super().__init__(app, count=5)

    def build(self) -> None:
        settings, place = self.app.settings, self.next_place
        self.add(Slider(place("music", _("Music")), "music", settings.music, self._setter("music")))
        self.add(Slider(place("sound", _("Sounds")), "effects", settings.effects, self._setter("effects")))
        self.add(Choice(place("flag", _("Language")), "language", languages(), language(), self._set_language))
        self.add(
            switch(place("grid", _("Full screen")), "full_screen", settings.full_screen, self._setter("full_screen"))
        )
        self.add(switch(place("eye", _("Less motion and flashing")), "calm", settings.calm, self._setter("calm")))
        controls, about, back = self.panel.buttons(3)
        self.add_button(
            controls, Entry("controls", _("Controls"), lambda: self.app.push(Bindings(self.app)), "gamepad")
        )
        self.add_button(about, Entry("about", _("About"), lambda: self.app.push(About(self.app)), "info"))
        self.add_back_button(back)

    def _setter(self, option: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(lambda settings: setattr(settings, option, value))

    def _set_language(self, code: str) -> None:
        set_language(code)
        self._setter("language")(code)
        for scene in self.app.scenes:
            if isinstance(scene, Form):
                scene.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, _("Options"))
        super().paint(canvas, between)


def options_entry(app: App) -> Entry:
    return Entry("options", _("Options"), lambda: app.push(Options(app)), "options")
