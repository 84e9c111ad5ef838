"""A level's thumbnail and title, to be pressed; and the line that says who has made it."""

from collections.abc import Callable

from spielkiste.geometry import Rect
from spielkiste.locale import _, format_duration
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import LABEL, NOTE, SUBHEADING
from spielkiste.shell.theme import BUTTON, FAINT_INK
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.layout import REST, columns, inset, rows
from spielkiste.shell.widgets.widget import draw_focus
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.level_cards import Card, Damaged, Original
from spielkiste.unicorn.play.level_files import title_by_name
from spielkiste.unicorn.play.makers import Maker
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.thumbnails import Thumbnails

PORTRAIT_SIDE = 32
LINE = 34


def portrait_need(canvas: Canvas, member: Member | None) -> Need:
    """A face, or a gift for somebody who is not of the family."""
    picture = face_picture(member.face) if member else "gift"
    return Need(picture, round(PORTRAIT_SIDE / max(canvas.art.size(picture)), 2))


def draw_portrait(canvas: Canvas, place: Rect, member: Member | None) -> None:
    need = portrait_need(canvas, member)
    canvas.picture(need.name, *place.centre, zoom=need.zoom)


def name_of_maker(maker: Maker) -> str:
    return maker.name or _("A friend")


def time_in_words(ticks: int) -> str:
    return format_duration(ticks / SECOND, 1)


class _Tile(Pressable):
    holds_names = True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        self.draw_content(canvas, inset(rect, 10))

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError


class LevelTile(_Tile):
    def __init__(self, rect: Rect, card: Card, thumbnails: Thumbnails, action: Callable[[], object]) -> None:
        super().__init__(rect, f"level {card.stage.path.name}", action)
        self.path = card.stage.path
        self._card = card
        self._thumbnails = thumbnails
        words = [card.stage.title, _("by {name}").format(name=name_of_maker(card.stage.maker))]
        for holder, record in card.times[:1]:
            words.append(_("Record: {name}, {time}").format(name=holder.name, time=time_in_words(record.best_ticks)))
        self.label = ", ".join(words)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        stage, times = self._card
        picture, _gap, title, line = rows(area, REST, 4, LINE, LINE)
        self._thumbnails.draw(canvas, picture, stage.level)
        canvas.label(stage.title, title, SUBHEADING)
        face, name, time, holder = columns(line, PORTRAIT_SIDE, REST, 76 if times else 0, PORTRAIT_SIDE, gap=4)
        draw_portrait(canvas, face, stage.maker.member)
        canvas.label(name_of_maker(stage.maker), name, NOTE.coloured(FAINT_INK))
        if times:
            member, record = times[0]
            canvas.label(time_in_words(record.best_ticks), time, LABEL.coloured(self.theme.accent), RIGHT)
            if self.app.family.has_several:
                draw_portrait(canvas, holder, member)
            else:
                canvas.icon("trophy", *holder.centre, self.theme.accent)


class DamagedTile(_Tile):
    def __init__(self, rect: Rect, damaged: Damaged, action: Callable[[], object]) -> None:
        super().__init__(rect, f"level {damaged.path.name}", action)
        self._title = title_by_name(damaged.path)
        self.label = f"{self._title}, " + _("This level cannot be opened.")

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        picture, title, line = rows(area, REST, LINE, LINE)
        canvas.icon("cross", *picture.centre, FAINT_INK, 96)
        canvas.label(self._title, title, SUBHEADING)
        canvas.label(_("Damaged"), line, NOTE.coloured(FAINT_INK))


class OriginalTile(_Tile):
    def __init__(self, rect: Rect, original: Original, thumbnails: Thumbnails, action: Callable[[], object]) -> None:
        super().__init__(rect, original.stage.name, action)
        self.label = original.stage.title
        self._level = original.level
        self._thumbnails = thumbnails

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        picture, title = rows(area, REST, LINE, gap=8)
        self._thumbnails.draw(canvas, picture, self._level)
        canvas.label(self.label, title, SUBHEADING, MIDDLE)
