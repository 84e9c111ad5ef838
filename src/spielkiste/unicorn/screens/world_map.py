"""Level select: a trail through the worlds, whose lands lie side by side on the backdrop."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from spielkiste.geometry import BOTTOM_LEFT, BOTTOM_RIGHT, CENTRE, Point, Rect, lerp
from spielkiste.locale import _, format_duration
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import LABEL, STRONG, SUBHEADING, TITLE, width_of
from spielkiste.shell.theme import FAINT_INK, GOLD, PANEL, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.figures import draw_figures
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, SCREEN, centred_in, columns, inset, row_of, rows
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.badges import Badge
from spielkiste.unicorn.play.campaign import Stage, WorldStage, bonuses_beside, campaign, world_of, worlds
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.inputs import is_recording
from spielkiste.unicorn.play.progress import Record
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.figures import UNICORN_FOOT, draw_outfit
from spielkiste.unicorn.screens.look import GLASS, PLUM, THEME

HEAD, _TRAIL, CARD = rows(inset(SCREEN, 40, 14), 60, REST, 186)
TITLE_PLACE, _EXTRAS = columns(HEAD, REST, 680)
EXTRAS = row_of(3, centred_in(_EXTRAS, height=CONTROL_HEIGHT), gap=12)
_ABOUT, BUTTONS = rows(inset(CARD, 28, 22), 70, REST, gap=24)
NAMES, FIGURES, START_BUTTON = columns(_ABOUT, 380, REST, 300, gap=GAP)
STOP_SIZE = 63
BOSS_SIZE = 72  # which is also that of the pictures
LARGEST_STOP = 90  # larger ones would cover each other
MARKER = Need("unicorn-pink-idle-0", 0.75)
KEYHOLE = Need("map-keyhole", 1)


class MapWays(NamedTuple):
    play: Callable[[Stage], object]
    my_levels: Callable[[], object]
    watch_best: Callable[[Stage], object]
    ghost: Callable[[Stage], object]
    race: Callable[[Stage, Path], object]
    assists: Callable[[], object]
    story: Callable[[], object]
    wardrobe: Callable[[], object]
    album: Callable[[], object]


class Stop(Pressable):
    """A level on the trail, with the face of the fastest in the family."""

    def __init__(self, rect: Rect, stage: WorldStage, career: Career, action: Callable[[], object]) -> None:
        super().__init__(rect, stage.name, action, enabled=career.is_unlocked(stage))
        self.stage = stage
        self.is_selected = False
        self._family_record = career.family_record(stage)
        self._has_a_secret = career.has_a_secret_left(stage)
        record = career.record_of(stage)
        self._badges = [badge for badge in Badge if record and badge in record.badges]
        if stage.is_bonus:
            self.label = _("Bonus: {title}").format(title=stage.title)
            self._picture = "map-bonus"
        else:
            self.label = f"{self._number}. {stage.title}"
            self._picture = "map-stop" if self.enabled else "map-stop-locked"
        if career.has_finished(stage):
            self._picture += "-done"

    @property
    def _number(self) -> int:
        return campaign().index(self.stage) + 1

    @property
    def is_on(self) -> bool:
        return self.is_selected

    def needs(self) -> list[Need]:
        return [Need(self._picture, self.rect.width / BOSS_SIZE)]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, self.rect.width / 2)
        canvas.picture(self._picture, *self.rect.centre, zoom=self.rect.width / BOSS_SIZE)
        if self.stage.is_boss:
            canvas.picture(
                f"{self.stage.boss}-portrait", *self.rect.centre, zoom=0.75, alpha=1 if self.enabled else 0.6
            )
        elif not self.stage.is_bonus:
            canvas.label(str(self._number), self.rect, SUBHEADING.coloured(WHITE, PLUM), MIDDLE)
        if self._has_a_secret:
            canvas.picture(KEYHOLE.name, self.rect.left, self.rect.top + 16)
        for place, badge in enumerate(self._badges):
            x = self.rect.centre_x + 20 * (place - (len(self._badges) - 1) / 2)
            canvas.picture(f"badge-{badge}", x, self.rect.bottom + 6, zoom=0.375)
        if self._family_record:
            holder, _record = self._family_record
            canvas.picture(face_picture(holder.face), self.rect.right - 4, self.rect.top + 8, zoom=0.5)


class WorldMap(Form):
    def __init__(self, app: App, career: Career, ways: MapWays) -> None:
        super().__init__(app, THEME)
        self._career = career
        self._ways = ways
        self.selected = career.next_stage
        self._fingertip = 0.0
        self._side_trails = _side_trails_found(career)

    @property
    def backdrop(self) -> str:
        return "map-backdrop"

    @property
    def stops(self) -> dict[WorldStage, Point]:
        """Spread over what the window shows of each land, so that none strays into the next."""
        land_width = WIDTH / len(worlds())
        places: dict[WorldStage, Point] = {}
        for world, (left, right) in zip(worlds(), pairwise(self._borders()), strict=True):
            for stage in world.stages + world.bonus_stages:
                x, y = stage.stop
                places[stage] = lerp(left, right, x / land_width), y
        return places

    def _borders(self) -> list[float]:
        """The left edge of the window, the lines between the lands, and the right edge."""
        canvas = self.app.canvas
        lands = len(worlds())
        # A tall window enlarges the backdrop so much that it cuts off the outer lands. They still get some room.
        zoom = min(canvas.covering(self.backdrop).zoom, 1.5 * canvas.bounds.width / WIDTH)
        land_width = WIDTH / lands * zoom
        between = [WIDTH / 2 + (land - lands / 2) * land_width for land in range(1, lands)]
        return [canvas.bounds.left, *between, canvas.bounds.right]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), MARKER, KEYHOLE]

    def enter(self) -> None:
        """The stops keep their size for as long as the map is open, whichever device is taken up."""
        self._fingertip = min(self.app.fingertip, LARGEST_STOP) if self.app.input.by_touch else 0
        super().enter()

    def build(self) -> None:
        career = self._career
        selected = self.selected
        places = self.stops
        for stage in self._stages_in_order():
            size = max(BOSS_SIZE if stage.is_boss else STOP_SIZE, self._fingertip)
            place = Rect.at(places[stage], (size, size), CENTRE)
            stop = self.add(Stop(place, stage, career, partial(self._choose, stage)))
            stop.is_selected = stage is selected
        self.focus = self.widget(selected.name)
        self.add_ways()

    def _stages_in_order(self) -> Iterator[WorldStage]:
        """As the arrows pass them: a bonus level comes after the level that opens it."""
        for stage in campaign():
            yield stage
            yield from (bonus for fork, bonus in self._side_trails if fork is stage)

    def add_ways(self) -> None:
        """The buttons around the trail."""
        ways = self._ways
        selected = self.selected
        self.add_button(
            START_BUTTON, Entry("start", _("Start game"), partial(ways.play, selected), "play"), primary=True
        )
        can_watch = selected in self._career.watchable
        entries = [
            Entry("back", _("Back"), self.back, "back"),
            Entry("my-levels", _("My levels"), ways.my_levels, "pencil"),
            Entry("watch", _("Best run"), partial(ways.watch_best, selected), "eye", can_watch),
            Entry("ghost", _("Race a ghost"), partial(ways.ghost, selected), "ghost"),
            Entry("assists", _("Assists"), ways.assists, "heart"),
        ]
        self.add_buttons(row_of(len(entries), BUTTONS, gap=12), entries)
        extras = [
            Entry("wardrobe", _("Wardrobe"), ways.wardrobe, "hat"),
            Entry("album", _("Photo album"), ways.album, "camera"),
            Entry("story", _("Story"), ways.story, "play"),
        ]
        self.add_buttons(EXTRAS, extras)

    def take_file(self, path: Path) -> bool:
        if not is_recording(path):
            return False
        self._ways.race(self.selected, path)
        return True

    def _choose(self, stage: WorldStage) -> None:
        if stage is self.selected:
            self._ways.play(stage)
        else:
            self.selected = stage
            self.rebuild()

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """Only left and right lead along the trail, so that the way to a button never chooses another level."""
        by_name = {other.name: other for other in self.usable()}
        if not isinstance(widget, Stop):
            found = super().neighbour(widget, arrow)
            crosses_the_map = found and CARD.encloses(widget.rect) != CARD.encloses(found.rect)
            return by_name[self.selected.name] if crosses_the_map or isinstance(found, Stop) else found
        if arrow in ("up", "down"):
            return by_name["story" if arrow == "up" else "start"]
        beside = self.following(widget, 1 if arrow == "right" else -1)
        return beside if isinstance(beside, Stop) else widget

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        # A pointer on its way to the start button passes over other stops without meaning them.
        if isinstance(widget, Stop) and self.app.input.by_keys:
            self.selected = widget.stage
            self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("Level select"), TITLE_PLACE, TITLE.coloured(WHITE, PLUM))
        self.draw_trail(canvas)
        canvas.plate(CARD, PANEL)
        world, title = rows(NAMES, 22, REST)
        self._draw_whereabouts(canvas, world)
        canvas.label(self.selected.title, title, TITLE)
        record = self._career.record_of(self.selected)
        figures = {
            _("Best score"): str(record.top[0].score) if record and record.top else "–",
            _("Best time"): format_duration(record.best_ticks / SECOND, 1) if record else "–",
            _("Sweets"): f"{record.sweets}/{record.sweets_in_level}" if record else "–",
        }
        draw_figures(canvas, FIGURES, figures, self.theme.accent)
        _draw_badges(canvas, self.selected, record)
        if record:
            self._mark_assisted(canvas, record)
        if family_record := self._career.family_record(self.selected):
            _draw_family_record(canvas, *family_record)

    def _draw_whereabouts(self, canvas: Canvas, line: Rect) -> None:
        if self._career.has_a_secret_left(self.selected):
            keyhole, words = columns(line, 28, REST, gap=6)
            canvas.picture(KEYHOLE.name, *keyhole.centre)
            canvas.label(_("A secret door is hidden here."), words, LABEL.coloured(self.theme.accent))
        elif self.selected.is_bonus:
            canvas.label(_("Bonus level"), line, LABEL.coloured(self.theme.accent))
        else:
            canvas.label(world_of(self.selected).title, line, LABEL.coloured(FAINT_INK))

    def draw_trail(self, canvas: Canvas) -> None:
        places = self.stops
        for colour, legs in (WHITE, pairwise(campaign())), (GOLD, self._side_trails):
            for start, end in legs:
                canvas.dots(places[start], places[end], PLUM, 6, 18)
                canvas.dots(places[start], places[end], colour, 4, 18)

    def _mark_assisted(self, canvas: Canvas, record: Record) -> None:
        """A heart under the score, the time and the sweets, if that figure is from a run with assists."""
        is_score_assisted = bool(record.top) and record.top[0].assisted
        marks = is_score_assisted, record.assisted, record.assisted
        for place, assisted in zip(row_of(len(marks), FIGURES, gap=4), marks, strict=True):
            if assisted:
                canvas.icon("heart", place.centre_x, place.bottom + 8, self.theme.accent, 20)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        x, y = self.stops[self.selected]
        canvas.picture(MARKER.name, x, y - 28, UNICORN_FOOT, zoom=MARKER.zoom)
        draw_outfit(canvas, self._career.progress.outfit, MARKER.name, (x, y - 28), zoom=MARKER.zoom)


def _side_trails_found(career: Career) -> list[tuple[WorldStage, WorldStage]]:
    """Each from a level on the path to a bonus level that is open."""
    return [(stage, bonus) for stage in campaign() for bonus in bonuses_beside(stage) if career.is_unlocked(bonus)]


def _draw_badges(canvas: Canvas, stage: WorldStage, record: Record | None) -> None:
    words = _("Par time {time}").format(time=format_duration(stage.par_seconds))
    tag = Rect.at(CARD.moved(-GAP, -6).top_right, (width_of(words, STRONG) + 170, 44), BOTTOM_RIGHT)
    canvas.plate(tag, GLASS)
    badge_widths = [42] * len(Badge)
    line, *places = columns(inset(tag, 14, 0), REST, *badge_widths)
    canvas.label(words, line, STRONG.coloured(WHITE))
    for place, badge in zip(places, Badge, strict=True):
        is_earned = record is not None and badge in record.badges
        canvas.picture(f"badge-{badge}", *place.centre, zoom=0.625, alpha=1 if is_earned else 0.3)


def _draw_family_record(canvas: Canvas, holder: Member, record: Record) -> None:
    words = _("Record: {name}, {time}").format(name=holder.name, time=format_duration(record.best_ticks / SECOND, 1))
    tag = Rect.at(CARD.moved(GAP, -6).top_left, (width_of(words, STRONG) + 80, 44), BOTTOM_LEFT)
    canvas.plate(tag, GLASS)
    face, line = columns(tag, 52, REST, gap=8)
    canvas.picture(face_picture(holder.face), *face.centre, zoom=0.625)
    canvas.label(words, line, STRONG.coloured(WHITE))
