"""The table when the dice are real, and the app is only the score pad."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.narration import dice_line
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Enter, Game, Score
from spielkiste.kniffel.rules.rule_sets import ROLLS
from spielkiste.kniffel.screens import felt
from spielkiste.kniffel.screens.dice import DiceInMotion, DieButton
from spielkiste.kniffel.screens.entries import FiveAlike, PointsDialog, correction_entry
from spielkiste.kniffel.screens.table import Table
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.input.events import Event, Press, Typed
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.dialogs import Message
from spielkiste.shell.widgets.layout import centred_in, grid_of
from spielkiste.shell.widgets.widget import draw_focus


class RealTable(Table):
    """The player taps the faces that the real dice show, and they appear in the tray."""

    def enter(self) -> None:
        self.dice.held = frozenset(range(DICE)) if self.match.has_real_dice else self.match.held
        super().enter()

    @property
    def _is_told(self) -> bool:
        return len(self.dice.faces) == DICE

    @property
    def _child_can_act(self) -> bool:
        """The hand cannot know the real dice or their rolls, so it shows only the best box for the faces told."""
        return super()._child_can_act and self._is_told

    def _build_turn(self) -> None:
        game = self.match.game
        self._add_keypad(game.rules.sides)
        for position in range(len(self.dice.faces)):
            self.add(ToldDie(position, self.dice, self._remove_face))
        self._add_open_rows()
        self._add_main_button(correction_entry(self.app, self.match, self._want))
        if self._is_told:
            self.focus = self.widget(game.card.richest_box(game.dice))

    def _offers(self) -> dict[Box, int | None]:
        return super()._offers() if self._is_told else dict.fromkeys(self.match.game.card.open_boxes)

    def _choose(self, box: Box) -> None:
        if self._is_told:
            super()._choose(box)
        else:
            self._ask_for_points(box)

    def _throw_in_words(self) -> list[str]:
        if not self.match.has_real_dice:
            return super()._throw_in_words()
        lines = [dice_line(self.dice.faces)] if self.dice.faces else []
        return [*lines, self._instruction()]

    def _instruction(self) -> str:
        if self._is_told:
            return _("Choose a box on the pad.")
        return _("Tap the five faces. Or choose a box, and then its points.")

    def _add_keypad(self, sides: int) -> None:
        """A button for each face, in two rows."""
        places = grid_of(sides // 2, 2, centred_in(felt.KEYPAD, 52 * sides), gap=8)
        for face, place in enumerate(places, 1):
            label = _("Enter a {face}").format(face=face)
            entry = Entry(f"face {face}", label, partial(self._add_face, face), f"d{sides}-{face}", not self._is_told)
            self.add(FaceKey(centred_in(place, felt.DIE_SIZE, felt.DIE_SIZE), entry))

    def handle(self, event: Event) -> None:
        faces = [str(face) for face in range(1, self.match.game.rules.sides + 1)]
        if isinstance(event, Typed) and event.text in faces and self._is_our_turn:
            self._add_face(int(event.text))
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if self._is_our_turn and press.means("kniffel.undo") and self.dice.faces:
            self._remove_face(len(self.dice.faces) - 1)
        elif self._is_our_turn and press.means("accept") and self.focus:
            self.focus.press(press)  # with nothing to roll, the space bar chooses
        else:
            super().press(press)

    def tick(self) -> None:
        if question := self.match.game.open_question:
            self.app.push(FiveAlike(self.app, self.match, question, self._want))
        else:
            super().tick()

    def _add_face(self, face: int) -> None:
        if not self._is_told:
            self.dice.faces += (face,)
            self.app.audio.play("hold")
            if self._is_told:
                self._want(wishes.Tell(self.dice.faces))
            self.rebuild()

    def _remove_face(self, position: int) -> None:
        self.dice.faces = tuple(face for other, face in enumerate(self.dice.faces) if other != position)
        self.app.audio.play("release")
        self.rebuild(keep_focus=False)

    def _ask_for_points(self, box: Box) -> None:
        def write(entry: Enter) -> None:
            self._want(wishes.Write(entry.box, entry.points))

        self.app.push(PointsDialog(self.app, self.match.game.rules, [box], write))

    @property
    def _can_ask_coach(self) -> bool:
        return self._is_told and self._is_our_turn

    def _ask_coach(self) -> None:
        if self._child_can_act:
            self._guide.call()
        elif self._can_ask_coach:
            answers = [
                Entry(f"{left} left", str(left), partial(self._want, wishes.AskCoach(left)), "dice")
                for left in reversed(range(ROLLS))
            ]
            self.app.push(Message(self.app, _("Coach"), _("How many rolls are left?"), answers))

    def _follow(self, game: Game, move: Keep | Score) -> None:
        """The dice to be rolled again leave the tray."""
        if isinstance(move, Score):
            super()._follow(game, move)
        else:
            self.dice.faces = move.dice
            self.rebuild(keep_focus=False)

    def show(self, event: wishes.Event) -> None:
        match event:
            case wishes.Told(occasion):
                self._guide.hear(event)
                self.top.occasion = occasion
                self.top.land_dice()
            case wishes.Corrected():
                self._news.hear(event)
                self._guide.hear(event)
                self.app.audio.play("write")
            case _:
                super().show(event)
        self.enter()

    def paint(self, canvas: Canvas, between: float) -> None:
        if not self.match.has_real_dice:
            super().paint(canvas, between)
            return
        if self._is_told or not self.match.game.dice:
            self.pad.draw_offers(canvas)
        self.top.draw_turn(canvas, between)
        canvas.paragraph(self._instruction(), felt.REAL_GUIDANCE, BODY.coloured(CREAM), MIDDLE, 0.5)
        self.dice.draw(canvas, between, with_cup=False)


class ToldDie(DieButton):
    """A face that was tapped. It is not held or let go, but removed."""

    def __init__(self, position: int, dice: DiceInMotion, remove: Callable[[int], object]) -> None:
        super().__init__(position, dice, remove)
        self.label = _("Remove die {number}, which shows {face}").format(number=position + 1, face=dice.faces[position])

    @property
    def is_on(self) -> None:
        return None


class FaceKey(Pressable):
    """A die to tap. The entry's icon is its picture."""

    press_sound = None

    def __init__(self, rect: Rect, entry: Entry) -> None:
        super().__init__(rect, entry.name, entry.action, entry.enabled)
        self.label = entry.label
        self._picture = entry.icon or ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        is_down = self.held or self.sunk_ticks > 0
        rect = self.rect.moved(0, 3 if is_down else -3 * self.lift)
        if focused:
            draw_focus(canvas, rect, 18)
        canvas.picture(self._picture, *rect.centre, alpha=1 if self.enabled else 0.25)
