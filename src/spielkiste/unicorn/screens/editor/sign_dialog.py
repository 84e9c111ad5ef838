"""Chooses a sign's picture, and takes its words."""

import math
from collections.abc import Iterable
from functools import partial

from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, columns, grid_of, inset, row_of, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.shell.widgets.tool_button import ToolButton
from spielkiste.unicorn.play.editing.changes import replaced
from spielkiste.unicorn.play.editing.visit import Visit
from spielkiste.unicorn.play.editing.wording import has_words, with_picture, with_words
from spielkiste.unicorn.play.tiled.objects import LONGEST_SIGN, SIGN_PICTURES
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.screens.editor.cards import NOTHING, PLAIN, Card, Offer, Piece
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.signs import words_on

ACROSS, DOWN = 6, 3
PER_PAGE = ACROSS * DOWN
PICTURES = ("", *SIGN_PICTURES)
PAGES = math.ceil(len(PICTURES) / PER_PAGE)
BUTTON = 84
# The game's buttons that its words can show. Each reader sees their own key for it.
GAME_BUTTONS = {
    "jump": later("Jump"),
    "horn": later("Horn attack"),
    "pink": later("Pink gum"),
    "blue": later("Blue gum"),
}


class SignDialog(Dialog):
    """All that is done in it is one step of undo."""

    def __init__(self, app: App, editor: Editor, sign: Sign) -> None:
        super().__init__(app)
        self._editor = editor
        self._visit = Visit(editor.draft)
        self._first = sign
        self._first_words = words_on(sign).replace("\n", " ")[:LONGEST_SIGN]
        self._sign = sign
        self._picture = sign.picture  # the one that was chosen; without words the sign has one all the same
        self._page = PICTURES.index(sign.picture) // PER_PAGE
        self._panel = Panel.centred(1220, 650)
        top, pictures, self._footer = rows(self._panel.body.union(self._panel.footer), 100, REST, 72, gap=GAP)
        self._preview, words = columns(top, 166, REST, gap=GAP)
        self._earlier, self._grid, self._later = columns(pictures, BUTTON, REST, BUTTON, gap=GAP)
        # The one field lasts through every rebuild, and with it its caret.
        self._field = TextField(
            centred_in(words, height=72), "words", self._first_words, lambda typed: self._change(),
            entered=self.back, placeholder=_("What does the sign say?"), limit=LONGEST_SIGN, takes_sentences=True,
        )  # fmt: skip

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), _piece_of(self._sign.picture).need(self.art, inset(self._preview, 4))]

    def leave(self) -> None:
        """The same step once more, but through the toolbox, so that the sign stays selected."""
        self._visit.take_back()
        self._editor.toolbox.replace_selected(self._sign)

    def build(self) -> None:
        self.add(self._field)
        places = grid_of(ACROSS, DOWN, self._grid, gap=10)
        for place, picture in zip(places, PICTURES[self._page * PER_PAGE :], strict=False):
            self.add(Card(place, self._offer(picture))).has_tip = not picture
        self.add(ToolButton(self._earlier, Entry("earlier", _("Back"), partial(self._turn_by, -1), "left")))
        self.add(ToolButton(self._later, Entry("later", _("More"), partial(self._turn_by, 1), "right")))
        self.add_button(centred_in(self._footer, 280), Entry("done", _("Done"), self.back, "check"), primary=True)
        self._add_game_buttons()

    def _add_game_buttons(self) -> None:
        _rest, area = columns(self._footer, REST, len(GAME_BUTTONS) * (BUTTON + 10) - 10)
        for place, (button, title) in zip(row_of(len(GAME_BUTTONS), area, gap=10), GAME_BUTTONS.items(), strict=True):
            label = _("Show the key for: {action}").format(action=_(title))
            offer = Offer(f"key:{button}", label, [Piece(f"pad-{button}")], partial(self._type_key, button))
            self.add(Card(place, offer))

    def _type_key(self, button: str) -> None:
        """Whole, or not at all."""
        word = "{" + button + "}"
        if len(self._field.value + word) <= LONGEST_SIGN:
            self._field.type(word)
        else:
            self.app.audio.play("refuse")

    def _offer(self, picture: str) -> Offer:
        label = _("Picture {number}").format(number=PICTURES.index(picture)) if picture else _("No picture")
        is_chosen = picture == self._sign.picture
        enabled = bool(picture) or has_words(self._sign)
        choose = partial(self._choose, picture)
        return Offer(f"picture:{picture}", label, [_piece_of(picture)], choose, is_chosen, enabled)

    def _choose(self, picture: str) -> None:
        self._picture = picture
        self._change()

    def _change(self) -> None:
        """While its words are as they were, the sign keeps them in all its languages."""
        typed = self._field.value
        worded = self._first if typed == self._first_words else with_words(self._first, typed)
        sign = with_picture(worded, self._picture)
        if sign == self._sign:
            return
        if sign.picture != self._sign.picture:
            self.app.reload_pictures()
        self._sign = sign
        self._visit.change(replaced(self._visit.first, self._first, sign))
        self.rebuild()

    def _turn_by(self, pages: int) -> None:
        self._page = (self._page + pages) % PAGES
        self.rebuild()
        self.app.reload_pictures()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Sign"))
        canvas.plate(self._preview, PLAIN)
        _piece_of(self._sign.picture).draw(canvas, inset(self._preview, 4))
        dots, _rest = columns(self._footer, BUTTON + 2 * GAP + PAGES * 28, REST)
        for page in range(PAGES):
            x = dots.right - (PAGES - page) * 28
            canvas.circle(x, dots.top + 8, self.theme.accent if page == self._page else "#d5c2a5", 8)


def _piece_of(picture: str) -> Piece:
    return Piece(f"pictogram-{picture}", 0.95) if picture else NOTHING
