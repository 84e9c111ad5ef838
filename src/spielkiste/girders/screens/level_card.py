"""A level with its thumbnail and stars, to be pressed."""

from collections.abc import Callable

from spielkiste.geometry import TOP_RIGHT, Rect
from spielkiste.girders.play.cards import Card
from spielkiste.girders.play.family_records import FamilyRecord
from spielkiste.girders.play.origins import origin_of
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.origin_marks import draw_origin, origin_needs
from spielkiste.girders.screens.thumbnail import Thumbnail
from spielkiste.locale import _, ngettext
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL, SUBHEADING, width_of
from spielkiste.shell.theme import BUTTON, GOLD, SMOKED, WHITE
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.layout import REST, columns, inset, rows
from spielkiste.shell.widgets.widget import draw_focus

STAR_ZOOM = 0.625
FACE_ZOOM = 0.625
HINT_SIZE = 20
NO_STARS = (False, False, False)


def _described(card: Card) -> str:
    """All that it shows, for a screen reader."""
    title = f"{card.number}. {card.stage.title}" if card.number else card.stage.title
    stars = card.record.stars if card.record else NO_STARS
    parts = [title, _("stars: {count} of {most}").format(count=sum(stars), most=len(stars))]
    if card.record:
        parts.append(ngettext("{n} point", "{n} points", card.record.score))
    if card.family_record:
        holder, score = card.family_record
        parts.append(_("family record: {score} by {name}").format(score=score, name=holder.name))
    return ", ".join(parts + origin_of(card.stage).lines)


def _parts_of(card: Rect) -> list[Rect]:
    """The places of the thumbnail, the title and the results."""
    return rows(inset(card, 8), REST, 36, 30)


class LevelCard(Pressable):
    def __init__(self, rect: Rect, card: Card, action: Callable[[], object]) -> None:
        super().__init__(rect, card.stage.name, action)
        self.label = _described(card)
        self._card = card
        self._stage = card.stage
        self._number = card.number
        self._thumbnail = Thumbnail(card.stage)

    def needs(self) -> list[Need]:
        picture, _title, _results = _parts_of(self.rect)
        needs = self._thumbnail.needs(self.app.canvas, self.app.art_of(self.theme), picture)
        needs += [Need("star-full", STAR_ZOOM), Need("star-empty", STAR_ZOOM), Canvas.icon_need("hint", HINT_SIZE)]
        if record := self._card.family_record:
            needs.append(Need(face_picture(record.holder.face), FACE_ZOOM))
        return needs + origin_needs(origin_of(self._stage))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        picture, title, results = _parts_of(rect)
        self._thumbnail.draw(canvas, picture)
        draw_origin(canvas, picture, origin_of(self._stage))
        if self._number:
            badge = Rect.at(rect.moved(-8, -8).top_left, (44, 40))
            canvas.plate(badge, THEME.primary)
            canvas.label(str(self._number), badge, SUBHEADING.coloured(WHITE), MIDDLE)
        canvas.label(self._stage.title, inset(title, 4, 0), SUBHEADING)
        self._draw_results(canvas, results)
        if self._card.family_record:
            self._draw_family_record(canvas, picture, self._card.family_record)

    def _draw_results(self, canvas: Canvas, area: Rect) -> None:
        record = self._card.record
        stars = record.stars if record else NO_STARS
        *places, score = columns(area, 32, 32, 32, REST)
        for place, earned in zip(places, stars, strict=True):
            canvas.picture("star-full" if earned else "star-empty", *place.centre, zoom=STAR_ZOOM)
        if record:
            width = canvas.label(str(record.score), inset(score, 10, 0), LABEL.coloured(THEME.accent))
            if record.hinted:
                canvas.icon("hint", score.left + width + 24, score.centre_y, THEME.accent, HINT_SIZE)

    def _draw_family_record(self, canvas: Canvas, picture: Rect, record: FamilyRecord) -> None:
        holder, score = record
        tag = Rect.at(picture.moved(-4, 4).top_right, (60 + width_of(str(score), LABEL), 36), TOP_RIGHT)
        canvas.plate(tag, SMOKED)
        face, words = columns(tag, 42, REST, gap=4)
        canvas.picture(face_picture(holder.face), *face.centre, zoom=FACE_ZOOM)
        canvas.label(str(score), words, LABEL.coloured(GOLD))
