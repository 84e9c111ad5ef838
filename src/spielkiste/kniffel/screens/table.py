"""The table at which a game is played."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from spielkiste.device.events import ElementPressed
from spielkiste.geometry import Point
from spielkiste.kniffel.phones.table import WINDOW, PhoneTable
from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.coach.forethought import think_ahead
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.company import Company
from spielkiste.kniffel.play.computer_pace import ComputerPace
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.narration import News, throw_lines, total_lines, turn_lines
from spielkiste.kniffel.play.words import box_name, zero_question
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Game, Score
from spielkiste.kniffel.screens import felt, guidance
from spielkiste.kniffel.screens import table_buttons as buttons
from spielkiste.kniffel.screens.absence import ask_how_to_go_on
from spielkiste.kniffel.screens.advice import Advice
from spielkiste.kniffel.screens.box_chooser import ICON_ZOOM, BoxChooser, GuidedBoxChooser
from spielkiste.kniffel.screens.child_guide import ChildGuide
from spielkiste.kniffel.screens.dice import CUP_RECT, DieButton
from spielkiste.kniffel.screens.fingers import needs_large_targets
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.pad import PAPER, KidsPad
from spielkiste.kniffel.screens.pad_widgets import OpenRow, add_spoken_cards
from spielkiste.kniffel.screens.tabletop import Tabletop
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import HAND
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, Press
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import confirm
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import Widget
from spielkiste.work import Work

THINKING_SECONDS = 0.002  # of a tick; sparks may be flying meanwhile


class TableWays(NamedTuple):
    finished: Callable[[], object]
    pause: Callable[[], object]


class Table(Form):
    """With `phones`, it shows what they do too, and takes presses only for the seats that are the window's."""

    def __init__(self, app: App, match: Match, company: Company, ways: TableWays, phones: PhoneTable | None) -> None:
        super().__init__(app, THEME)
        self.match = match
        self._ways = ways
        self._phones = phones
        self._company = company
        self.top = Tabletop(app, match, company)
        self.dice = self.top.dice
        self.pad = self.top.pad
        self.computer = ComputerPace(match)
        self._guide = ChildGuide(app, match, company, self.top)
        self._news = News(match)
        self._asked: Box | None = None  # the box that a finger touched last, to be told its rule
        self._has_large_targets = needs_large_targets(app)
        self._is_built_for_our_turn = False
        self._forethought: Work[None] | None = Work(think_ahead(match.game))

    @property
    def animating(self) -> bool:
        is_thinking = self._forethought is not None or self.match.computer_is_playing
        is_guiding = self._child_can_act and not self._guide.is_resting
        return is_thinking or is_guiding or self.top.moving or self.match.game.over

    @property
    def spoken(self) -> list[str]:
        """A line that comes is read out and one that goes is not, so a throw is told when the dice lie."""
        lines = [*self._news.lines(), *total_lines(self.match)]
        if not self.match.game.over:
            lines += turn_lines(self.match)
            if not self.dice.tumbling:
                lines += self._throw_in_words()
        return lines

    def _throw_in_words(self) -> list[str]:
        return throw_lines(self.match, self.computer.remark)

    @property
    def read_aloud(self) -> str:
        return self._guide.prompt if self._child_can_act else ""

    @property
    def pointed_at(self) -> list[Point]:
        return self._guide.pointed_at if self._child_can_act else []

    @property
    def _plays_here(self) -> bool:
        if self._phones:
            return self._phones.owner_of(self.match.player) == WINDOW
        return self.match.player.computer is None

    @property
    def _is_our_turn(self) -> bool:
        return self._plays_here and not self.match.game.over

    @property
    def is_a_childs_turn(self) -> bool:
        return self._is_our_turn and self.match.game.seat in self._company.small_children

    @property
    def _child_can_act(self) -> bool:
        return self.is_a_childs_turn and not self.dice.tumbling

    @property
    def is_laid_for_a_child(self) -> bool:
        return self.is_a_childs_turn or self._company.has_only_small_children

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        needs = [*super().needs(canvas), *self.top.needs(self.art)]
        if self._has_large_targets:
            needs += self.art.needs("box-", zoom=ICON_ZOOM)  # so that the chooser opens at once
        if self._company.small_children:
            needs += [HAND, *buttons.needs_of_both_layouts()]
        return needs

    def build(self) -> None:
        self._is_built_for_our_turn = self._is_our_turn
        if self.match.computer_is_playing:
            hurry = Entry("roll", _("Hurry up"), self.computer.hurry, "fast-forward", shortcut="kniffel.roll")
            self._add_main_button(hurry)
        elif self._phones and not self._plays_here:
            ask = partial(ask_how_to_go_on, self.app, self._phones, self.match)
            self._add_main_button(Entry("go-on", _("Not there?"), ask, "keyboard"))
        else:
            self._build_turn()
        coach_icon = "hand" if self.is_laid_for_a_child else "hint"
        entries = [
            Entry("undo", _("Take back"), self._take_back, "undo", self._can_take_back),
            Entry("coach", _("Coach"), self._ask_coach, coach_icon, self._can_ask_coach),
            Entry("menu", _("Menu"), self.back, "pause"),
        ]
        buttons.add_other_buttons(self, entries, are_tall=self._has_large_targets or self.is_laid_for_a_child)
        add_spoken_cards(self, self.match)

    def _add_main_button(self, entry: Entry, primary: bool = False) -> Button:
        return self.add(buttons.main_button(entry, primary, self._has_large_targets, self.is_laid_for_a_child))

    def _build_turn(self) -> None:
        match = self.match
        game = self.match.game
        roll = Entry("roll", _("Roll"), self._roll_or_hurry, "dice", match.can_throw, shortcut="kniffel.roll")
        button = self._add_main_button(roll, primary=match.can_throw or not self.is_a_childs_turn)
        button.press_sound = None  # the cup is heard instead
        if match.can_hold:
            for position in range(DICE):
                self.add(DieButton(position, self.dice, self._toggle))
        self._add_open_rows()
        if game.dice and not match.can_throw:
            self.focus = self.widget(game.card.richest_box(game.dice))

    def _add_open_rows(self) -> None:
        for box, points in self._offers().items():
            self.add(OpenRow(self.pad.row(box), box, points, self.dice, self._choose))

    def _offers(self) -> dict[Box, int | None]:
        """The boxes that can be chosen now, with their points if those are known."""
        game = self.match.game
        if not game.dice:
            return {}
        return {box: game.card.worth(box, game.dice) for box in game.card.open_boxes}

    def back(self) -> None:
        self._ways.pause()

    def handle(self, event: Event) -> None:
        is_press = isinstance(event, PointerDown | ElementPressed) or (isinstance(event, Press) and not event.repeat)
        if self.dice.tumbling and is_press:
            # An impatient press only stops the dice: nobody means to act on a roll that they have not seen.
            self.top.land_dice()
            self.computer.hurry()
        elif isinstance(event, Interrupted) and self.match.computer_is_playing and not self._phones:
            self.back()
        elif isinstance(event, PointerDown) and CUP_RECT.contains(event.at) and not self.widget_at(event.at):
            self._roll_or_hurry()
        elif isinstance(event, PointerDown) and self._opens_the_chooser(event.at):
            self._open_chooser()
        elif isinstance(event, ElementPressed) and isinstance(row := self.widget(event.name), OpenRow):
            row.activate()  # a screen reader cannot miss the row, so it needs no chooser
        else:
            if isinstance(event, PointerDown):
                self._asked = self.pad.box_at(event.at)
            super().handle(event)

    def _opens_the_chooser(self, at: Point) -> bool:
        if self.is_a_childs_turn and isinstance(self.pad, KidsPad):
            return False  # its rows are as high as a fingertip
        return needs_large_targets(self.app) and PAPER.contains(at) and self._is_our_turn and bool(self._offers())

    def _open_chooser(self) -> None:
        game = self.match.game

        def choose(box: Box) -> None:
            if self.match.game is game:
                self._choose(box)

        self._asked = None
        self.app.audio.play("press")
        if self._child_can_act:
            self.app.push(GuidedBoxChooser(self.app, game.rules, self._offers(), choose, self._guide))
        else:
            self.app.push(BoxChooser(self.app, game.rules, self._offers(), choose))

    def press(self, press: Press) -> None:
        shortcuts: dict[str, Callable[[], None]] = {
            "kniffel.roll": self._roll_or_hurry,
            "kniffel.undo": self._take_back,
            "kniffel.coach": self._ask_coach,
            "kniffel.menu": self.back,
        }
        for position in range(DICE):
            shortcuts[f"kniffel.hold-{position}"] = partial(self._toggle, position)
        if not buttons.take_shortcut(press, shortcuts):
            super().press(press)

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """Left and right go from die to die, wherever each of them lies."""
        beside = self.following(widget, 1 if arrow == "right" else -1)
        if arrow in ("left", "right") and isinstance(widget, DieButton) and isinstance(beside, DieButton):
            return beside
        return super().neighbour(widget, arrow)

    def _roll_or_hurry(self) -> None:
        if self.match.computer_is_playing:
            self.computer.hurry()
        elif self.match.can_throw and self._is_our_turn:
            self._want(wishes.Throw())
        else:
            self.app.audio.play("refuse")

    def _toggle(self, position: int) -> None:
        if self.match.can_hold and self._is_our_turn:
            self._want(wishes.Hold(self.match.held ^ {position}))

    def _choose(self, box: Box) -> None:
        game = self.match.game
        write = partial(self._want_in, game, wishes.Write(box))
        if game.card.worth(box, game.dice) or self.is_a_childs_turn:  # a small child could not read the question
            write()
        else:
            confirm(self.app, box_name(box), zero_question(box), write)

    @property
    def _can_take_back(self) -> bool:
        if self._phones:
            return self._phones.who_may_take_back() == WINDOW
        return self.match.seat_that_can_take_back is not None

    def _take_back(self) -> None:
        if self._can_take_back:
            self._want(wishes.TakeBack(), self.match.seat_that_can_take_back)

    @property
    def _can_ask_coach(self) -> bool:
        return self.is_a_childs_turn or (bool(self.match.game.dice) and self._is_our_turn)

    def _ask_coach(self) -> None:
        if self.is_a_childs_turn:
            self._guide.call()
        elif self._can_ask_coach:
            self._want(wishes.AskCoach())

    def _follow(self, game: Game, move: Keep | Score) -> None:
        """Does what the coach advises. If that is to keep dice, they are held, and the throw is left to the player."""
        first_wish = self.match.wishes_for(move)[0]
        self._want_in(game, first_wish)
        self.rebuild(keep_focus=False)

    def _want_in(self, game: Game, wish: wishes.Wish) -> None:
        """Drops the wish if a phone has gone on with the game, or has taken the turn, while a dialog was open."""
        if self.match.game is game and self._is_our_turn:
            self._want(wish)

    def _want(self, wish: wishes.Wish, seat: int | None = None) -> None:
        """For the seat whose turn it is, unless another is named."""
        if seat is None:
            seat = self.match.game.seat
        for event in self.match.want(seat, wish):
            self.show(event)

    def show(self, event: wishes.Event) -> None:
        self._news.hear(event)
        self._guide.hear(event)
        self._asked = None
        match event:
            case wishes.Held(before, now):
                self.dice.held = now
                self.app.audio.play("release" if now < before else "hold")
                self.rebuild()
            case wishes.Thrown(occasion):
                self.top.throw_dice(occasion)
                self.rebuild(keep_focus=self.match.can_throw)
            case wishes.Written():
                self.top.show_box(event)
                self._show_turn()
            case wishes.TakenBack():
                self.app.audio.play("undo")
                self._show_turn()
            case wishes.Advised(game, options) if not self.is_a_childs_turn:
                self.app.audio.play("coach")
                follow = partial(self._follow, self.match.game)
                self.app.push(Advice(self.app, game, options, follow, self.top.places_of))

    def _show_turn(self) -> None:
        if self is self.app.scene:
            self.app.begin_anew()
        self.computer.forget()
        self._forethought = Work(think_ahead(self.match.game))
        self.top.lay_dice()
        self.rebuild(keep_focus=False)

    def tick(self) -> None:
        super().tick()
        self._follow_the_device()
        if self._is_built_for_our_turn != self._is_our_turn:  # the turn has passed between here and a phone
            self.rebuild(keep_focus=False)
        self.top.tick()
        if self._child_can_act:
            self._guide_the_child()
        if self._forethought and self._forethought.go_on(THINKING_SECONDS):
            self._forethought = None
        if self.match.game.over:
            self._ways.finished()
        for wish in self.computer.tick(self.dice.tumbling):
            self.top.land_dice()
            self._want(wish)

    def _guide_the_child(self) -> None:
        if self._guide.coach.needs_advice:
            self._want(wishes.AskCoach())
        self._guide.tick(self)

    def _follow_the_device(self) -> None:
        """The buttons change their size when a finger takes over from the mouse, but never under a pointer."""
        if not self.app.input.pointers_down and self._has_large_targets != needs_large_targets(self.app):
            self._has_large_targets = not self._has_large_targets
            self.rebuild()
            self.app.reload_pictures()

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.top.draw_still(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        if not self.dice.tumbling:
            self.pad.draw_offers(canvas)
        self.top.draw_turn(canvas, between, shows_need=not self.is_laid_for_a_child)
        if self.app.input.device in (InputDevice.KEYBOARD, InputDevice.MOUSE) and self._is_our_turn:
            felt.draw_hold_keys(canvas, [self.app.key_cap(f"kniffel.hold-{position}") for position in range(DICE)])
        canvas.paragraph(self._guidance(), felt.GUIDANCE, BODY.coloured(CREAM))
        self.dice.draw(canvas, between)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        self.top.effects.draw(canvas, between)
        if self._child_can_act and self is self.app.scene:
            self._guide.draw(canvas, between)

    def _guidance(self) -> str:
        game = self.match.game
        if self.dice.tumbling or game.over or self.top.effects.is_celebrating:
            return ""
        if self.match.computer_is_playing:
            return self.computer.remark
        if self.is_a_childs_turn:
            return self._guide.prompt
        if self._phones and not self._is_our_turn:
            return guidance.for_a_turn_on_a_phone(self._phones, self.match.player)
        return guidance.for_a_turn_here(game, self._asked, self.focus, self.app.input.by_touch)
