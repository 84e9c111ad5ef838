"""How a run ends: with what was won, and never with what was lost."""

from collections.abc import Iterable

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import TITLE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing
from spielkiste.shell.widgets.large_buttons import LargeChoice
from spielkiste.shell.widgets.layout import REST, column_of, columns, inset
from spielkiste.unicorn.play.badges import GARMENTS, earned_by, with_garment
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.screens.figures import UNICORN_FOOT, draw_outfit
from spielkiste.unicorn.screens.finish import PORTRAIT, SECRET_DOOR, FinishWays, draw_winners, title_of
from spielkiste.unicorn.screens.look import SKY
from spielkiste.unicorn.screens.out_of_lives import OutOfLivesWays

PICTURE_HEIGHT = 270
PRIZE_ZOOM = 1.25
NEW_GARMENT = Need("unicorn-pink-idle-0", 1.25)


class SmallFinish(LargeChoice):
    shows_a_result = True

    def __init__(self, app: App, run: Run, career: Career, ways: FinishWays, badges_before: int) -> None:
        super().__init__(app, title_of(run), ways.entries(), PICTURE_HEIGHT)
        self._run = run
        self._outfit = career.progress.outfit
        self._world_map = ways.world_map
        self._earned = earned_by(run.game, run.stage) if run.entry else []
        self._new_garments = [garment for garment in GARMENTS if badges_before < garment.badges <= career.badges]
        app.audio.play("fanfare")

    @property
    def read_aloud(self) -> str:
        words = _("You did it! Well done!")
        if self._run.game.left_by_secret_exit:
            words = _("You found a secret door! Well done!")
        if self._new_garments:
            words += " " + _("New in the wardrobe: {garment}").format(garment=_(self._new_garments[-1].title))
        return words

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        prizes = [Need(name, PRIZE_ZOOM) for name in ("coin-0", "bonbon")]
        return [*super().needs(canvas), PORTRAIT, SECRET_DOOR, *prizes]

    def back(self) -> None:
        self._world_map()

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        game = self._run.game
        canvas.plate(self.picture_area, SKY)
        sweets, middle, prizes = columns(inset(self.picture_area, 24), 190, REST, 190)
        draw_winners(canvas, game, self._outfit, (middle.centre_x, middle.bottom - 8))
        found = {"coin-0": game.coins, "bonbon": game.bonbons}
        for line, (picture, count) in zip(column_of(2, inset(sweets, 0, 30)), found.items(), strict=True):
            if count:
                icon, figure = columns(line, 72, REST, gap=8)
                canvas.picture(picture, *icon.centre, zoom=PRIZE_ZOOM)
                canvas.label(str(count), figure, TITLE)
        for place, badge in enumerate(self._earned):
            x = prizes.centre_x + 64 * (place - (len(self._earned) - 1) / 2)
            canvas.picture(f"badge-{badge}", x, prizes.top + 24)
        if self._new_garments:
            foot = prizes.centre_x, prizes.bottom - 8
            outfit = with_garment(self._outfit, self._new_garments[-1])
            canvas.picture(NEW_GARMENT.name, *foot, UNICORN_FOOT, zoom=NEW_GARMENT.zoom)
            draw_outfit(canvas, outfit, NEW_GARMENT.name, foot, zoom=NEW_GARMENT.zoom)


class SmallOutOfLives(LargeChoice):
    """It is only seen if a parent has turned the endless lives off."""

    def __init__(self, app: App, ways: OutOfLivesWays) -> None:
        entries = [
            Entry("again", _("Try again"), ways.again, "restart"),
            Entry("map", _("Level select"), ways.world_map, "map"),
        ]
        if ways.go_on:
            entries.insert(0, Entry("go-on", _("Go on"), closing(app, ways.go_on), "flag"))
        super().__init__(app, _("Oops!"), entries)
        self._ways = ways

    @property
    def read_aloud(self) -> str:
        return _("Never mind. Go on from the flag!") if self._ways.go_on else _("Never mind. Try it again!")

    def back(self) -> None:
        self._ways.world_map()
