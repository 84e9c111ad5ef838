"""The options that all games share."""

from collections.abc import Callable

from pygame import FRect

from spielkiste.locale import LANGUAGES, _, language, set_language
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.bindings import Bindings
from spielkiste.shell.text import Face, Style
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.choice import Choice, Slider, switch
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, column_from, footer_of


class Options(Dialog):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._panel = centred(820, 500)

    def build(self) -> None:
        settings = self.app.settings
        rows = column_from(FRect(self._panel.right - 410, self._panel.top + 58, 370, 48), 20)
        self.add(Slider(next(rows), "music", settings.music, self._setter("music")))
        self.add(Slider(next(rows), "effects", settings.effects, self._setter("effects")))
        self.add(Choice(next(rows), "language", LANGUAGES, language(), self._set_language))
        self.add(switch(next(rows), "full_screen", settings.full_screen, self._setter("full_screen")))
        self.add(switch(next(rows), "calm", settings.calm, self._setter("calm")))
        controls, back = footer_of(self._panel, 2)
        self.add(Button(controls, _("Controls"), lambda: self.app.push(Bindings(self)), "gamepad"))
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
        self.draw_panel(canvas, self._panel, _("Options"))
        labels = {"music": _("Music"), "sound": _("Sounds"), "flag": _("Language"), "grid": _("Full screen")}
        draw_labels(canvas, self, self._panel, labels | {"eye": _("Less motion and flashing")})


def draw_labels(canvas: Canvas, form: Form, panel: FRect, labels: dict[str, str]) -> None:
    """An icon and a label to the left of each of a form's first widgets."""
    for widget, (icon, label) in zip(form.widgets, labels.items(), strict=False):
        canvas.icon(icon, panel.left + 54, widget.rect.centery, form.theme.accent)
        canvas.text(label, panel.left + 84, widget.rect.centery, Style(22, Face.BOLD), width=310)


def options_entry(over: Scene) -> Entry:
    return Entry(_("Options"), lambda: over.app.push(Options(over)), "options")
