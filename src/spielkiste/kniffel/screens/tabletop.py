"""All that is seen and heard on the table, apart from its buttons: pad, dice, toys and celebrations."""

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.company import Company
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.wishes import Written
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Score
from spielkiste.kniffel.screens import felt
from spielkiste.kniffel.screens.dice import DiceInMotion
from spielkiste.kniffel.screens.effects import Effects
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.pad import pad_for
from spielkiste.kniffel.screens.picture_pad import PicturePad
from spielkiste.kniffel.screens.table_pictures import table_needs
from spielkiste.kniffel.screens.toys import Toys
from spielkiste.locale import language
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.widgets.layout import inset


class Tabletop:
    def __init__(self, app: App, match: Match, company: Company) -> None:
        self._app = app
        self._match = match
        self.dice = DiceInMotion(match.game.rules.sides)
        has_room_for_pictures = not match.game.rules.lower
        self.pad = PicturePad(match) if company.small_children and has_room_for_pictures else pad_for(match)
        self.toys = Toys(app.art_of(THEME), match, company.toys)
        self.effects = Effects(app)
        self.occasion: Box | None = None  # to be celebrated once the dice lie
        self._still = Still()
        self.lay_dice()

    @property
    def moving(self) -> bool:
        return self.dice.moving or self.effects.moving or bool(self.toys.hopping)

    def needs(self, art: Art) -> list[Need]:
        return [*table_needs(art, self._match), *self.pad.needs(art), *self.toys.needs()]

    def places_of(self, move: Keep | Score) -> list[Rect]:
        """Where the box or the dice of a move lie."""
        if isinstance(move, Score):
            return [inset(self.pad.row(move.box), 0, 3)]
        positions = move.positions(self._match.game.dice, self._match.held)
        return [self.dice.resting_place(position) for position in positions]

    def lay_dice(self) -> None:
        self.dice.lay(self._match.game.dice, self._match.held)

    def throw_dice(self, occasion: Box | None) -> None:
        self.occasion = occasion
        self.dice.throw(self._match.game.dice)
        self._app.audio.play("shake")
        if self._app.settings.calm:
            self.land_dice()
            self._app.begin_anew()

    def land_dice(self) -> None:
        self.dice.settle()
        if self.occasion:
            self.effects.celebrate(self.occasion)
            self.occasion = None

    def show_box(self, written: Written) -> None:
        self.effects.show_box(written, self.pad.cell(self.pad.row(written.box), written.seat))
        if written.earned_bonus:
            self.effects.show_bonus(self._match.game.rules.bonus)
        if written.is_good and not self._app.settings.calm:
            self.toys.hop(written.seat)
        if self._match.players[written.seat].computer and not self._match.computer_is_playing:
            self._app.audio.play("turn")  # for a player who has looked away

    def tick(self) -> None:
        self.dice.tick()
        if self.dice.leaving_cup:
            self._app.audio.play("roll")
        if not self.dice.tumbling:
            self.land_dice()
        self.effects.tick()
        self.toys.tick()

    def draw_still(self, canvas: Canvas) -> None:
        """All that stays as it is for a whole turn."""
        game = self._match.game
        self._still.draw(canvas, (game.cards, game.turns, language()), self._paint_still)

    def _paint_still(self, canvas: Canvas) -> None:
        canvas.backdrop(THEME.backdrop)
        self.pad.draw(canvas)
        felt.draw_tray(canvas)

    def draw_turn(self, canvas: Canvas, between: float, shows_need: bool = True) -> None:
        """Whose turn it is, and beside that the toys."""
        felt.draw_turn(canvas, self._match, self.toys.corner.width, shows_need)
        self.toys.draw(canvas, between)
