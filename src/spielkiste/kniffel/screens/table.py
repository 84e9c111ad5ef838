"""The table at which a game is played."""

from collections.abc import Callable, Iterable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.phones.host import Host
from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.computer_pace import ComputerPace
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.play.words import box_name, rule_of, zero_question
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Game, Score
from spielkiste.kniffel.screens import felt
from spielkiste.kniffel.screens.advice import Advice
from spielkiste.kniffel.screens.dice import CUP, DIE_SIZE, DiceInMotion, DieButton, slot_of
from spielkiste.kniffel.screens.help import help_pages
from spielkiste.kniffel.screens.lobby import CodeDialog
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.pad import BONUS_BAR, BoxButton, pad_for
from spielkiste.kniffel.screens.party import Party
from spielkiste.locale import _, language
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles, Spray
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.drawing.text import BODY, HEADING, NOTE, TITLE
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.theme import CREAM, GOLD
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, columns, inset
from spielkiste.shell.widgets.widget import Widget

SPARKLES = Spray(["sparkle"], 8, 3, 28, drag=0.93)
CUP_RECT = Rect(CUP.x - 80, CUP.y - 95, 160, 190)
_PICTURES = "die-", "cup", "tray", "pad", "box-", "confetti", "sparkle", "rays", "party-robot"
_ICONS = "dice", "fast-forward", "keyboard"


class Table(Form):
    """With `phones`, it shows what they do too, and takes presses only for the seats that are the window's."""

    def __init__(
        self, app: App, match: Match, finished: Callable[[], object], leave: Callable[[], object],
        phones: Host | None = None,
    ) -> None:  # fmt: skip
        super().__init__(app, THEME)
        self.match, self._finished, self._leave, self._phones = match, finished, leave, phones
        self.dice = DiceInMotion(match.game.rules.sides)
        self.dice.lay(match.game.dice, match.held)
        self.pad = pad_for(match)
        self.computer = ComputerPace(match)
        self._particles = Particles(lambda: app.settings.calm)
        self._party = Party(app, self._particles)
        self._occasion: Box | None = None  # to be celebrated once the dice lie
        self._still = Still()

    @property
    def animating(self) -> bool:
        moving = self.dice.moving or self._particles or self._party.occasion
        return bool(moving) or self.match.game.over or self.match.computer_is_playing

    def _plays_here(self, seat: int | None) -> bool:
        if seat is None or self.match.players[seat].computer:
            return False
        return self._phones is None or self._phones.table.is_hosts(self.match.players[seat])

    @property
    def _is_our_turn(self) -> bool:
        return self._plays_here(self.match.game.seat) and not self.match.game.over

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        sides = self.match.game.rules.sides
        avatars = [
            Need(portrait_of(*seated), zoom) for seated in enumerate(self.match.players) for zoom in (0.5, 0.625, 1)
        ]
        pictures = self.art.needs(f"d{sides}-", f"tumble{sides}", *_PICTURES)
        return [
            *super().needs(canvas),
            *avatars,
            *pictures,
            *self.art.needs("crown", f"d{sides}-", zoom=0.5),
            *self.art.needs(f"d{sides}-", zoom=0.75),
            *map(Canvas.icon_need, _ICONS),
        ]

    def build(self) -> None:
        if self.match.computer_is_playing:
            hurry = Entry("roll", _("Hurry up"), self.computer.hurry, "fast-forward", shortcut="kniffel.roll")
            self.add_button(felt.ROLL_BUTTON, hurry)
        elif self._plays_here(self.match.game.seat):
            self._build_turn()
        else:
            self.add_button(felt.ROLL_BUTTON, Entry("take-over", _("Play this seat here"), self._take_over, "keyboard"))
        entries = [
            Entry(
                "undo", _("Take back"), self._take_back, "undo", self._plays_here(self.match.seat_that_can_take_back)
            ),
            Entry("coach", _("Coach"), self._ask_coach, "hint", self._can_ask_coach),
            Entry("menu", _("Menu"), self.back, "pause"),
        ]
        self.add_buttons(columns(felt.SMALL_BUTTONS, 182, 152, REST, gap=8), entries)

    def _build_turn(self) -> None:
        match, game = self.match, self.match.game
        roll = Entry("roll", _("Roll"), self._roll_or_hurry, "dice", match.can_throw, shortcut="kniffel.roll")
        self.add_button(felt.ROLL_BUTTON, roll, primary=True).press_sound = None
        if match.can_hold:
            for position in range(DICE):
                self.add(DieButton(position, self.dice, self._toggle))
        if game.dice:
            for box in game.card.open_boxes:
                self.add(BoxButton(self.pad.row(box), box, self._choose))
            if not match.can_throw:
                self.focus = self.widget(max(game.card.open_boxes, key=lambda box: game.card.worth(box, game.dice)))

    def _take_over(self) -> None:
        if self._phones:
            self._phones.table.taken_over.add(self.match.player.name)
            self.rebuild(keep_focus=False)

    def back(self) -> None:
        self.app.push(PauseMenu(self.app, self._menu_entries, "kniffel.menu"))

    def _menu_entries(self) -> list[Entry]:
        phones = self._phones
        code = (
            [Entry("code", _("Code for phones"), lambda: self.app.push(CodeDialog(self.app, phones)), "phone")]
            if phones
            else []
        )
        return [
            *code,
            help_entry(self.app, help_pages),
            options_entry(self.app),
            Entry("menu", _("Main menu"), self._leave, "home"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]

    def handle(self, event: Event) -> None:
        is_press = isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat)
        if self.dice.tumbling and is_press:
            # An impatient press only stops the dice: nobody means to act on a roll that they have not seen.
            self._land_dice()
            self.computer.hurry()
        elif isinstance(event, Interrupted) and self.match.computer_is_playing and not self._phones:
            self.back()
        elif isinstance(event, PointerDown) and CUP_RECT.contains(event.at) and not self.widget_at(event.at):
            self._roll_or_hurry()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        shortcuts = {"roll": self._roll_or_hurry, "undo": self._take_back, "coach": self._ask_coach, "menu": self.back}
        shortcuts |= {f"hold-{position}": partial(self._toggle, position) for position in range(DICE)}
        action = next((action for name, action in shortcuts.items() if f"kniffel.{name}" in press.actions), None)
        if action is None:
            super().press(press)
        elif not press.repeat:
            action()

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
        write = partial(self._want_in, self.match.game, wishes.Write(box))
        if self.match.game.card.worth(box, self.match.game.dice):
            write()
        else:
            confirm(self.app, box_name(box), zero_question(box), write)

    def _take_back(self) -> None:
        if self._plays_here(seat := self.match.seat_that_can_take_back):
            self._want(wishes.TakeBack(), seat)

    @property
    def _can_ask_coach(self) -> bool:
        return bool(self.match.game.dice) and self._is_our_turn

    def _ask_coach(self) -> None:
        if self._can_ask_coach:
            self._want(wishes.AskCoach())

    def _follow(self, game: Game, move: Keep | Score) -> None:
        """The dice are held, but the throw is left to the player."""
        self._want_in(game, self.match.wishes_for(move)[0])
        self.rebuild(keep_focus=False)

    def _places_of(self, move: Keep | Score) -> list[Rect]:
        if isinstance(move, Score):
            return [inset(self.pad.row(move.box), 0, 3)]
        return [self.dice.resting_place(position) for position in move.positions(self.match.game.dice, self.match.held)]

    def _want_in(self, game: Game, wish: wishes.Wish) -> None:
        """After a dialog, behind which a phone may have played on."""
        if self.match.game is game:
            self._want(wish)

    def _want(self, wish: wishes.Wish, seat: int | None = None) -> None:
        for event in self.match.want(self.match.game.seat if seat is None else seat, wish):
            self.show(event)

    def show(self, event: wishes.Event) -> None:
        match event:
            case wishes.Held(before, now):
                self.dice.held = now
                self.app.audio.play("release" if now < before else "hold")
                self.rebuild()
            case wishes.Thrown(occasion):
                self._show_throw(occasion)
            case wishes.Written():
                self._show_box(event)
            case wishes.TakenBack():
                self.app.audio.play("undo")
                self._show_turn()
            case wishes.Advised(game, options):
                self.app.audio.play("coach")
                self.app.push(Advice(self.app, game, options, partial(self._follow, self.match.game), self._places_of))

    def _show_throw(self, occasion: Box | None) -> None:
        self._occasion = occasion
        self.dice.throw(self.match.game.dice)
        self.app.audio.play("shake")
        if self.app.settings.calm:
            self._land_dice()
            self.app.begin_anew()
        self.rebuild(keep_focus=self.match.can_throw)

    def _land_dice(self) -> None:
        self.dice.settle()
        if self._occasion:
            self._party.begin(self._occasion)
            self._occasion = None

    def _show_box(self, written: wishes.Written) -> None:
        x, y = self.pad.cell(self.pad.row(written.box), written.seat).centre
        self.app.audio.play("write" if written.points else "strike")
        if gain := written.points + written.extra:
            self._particles.spray(SPARKLES, x, y)
            self._particles.caption(f"+{gain}", x, y - 10, GOLD, HEADING)
        if written.earned_bonus:
            self.app.audio.play("bonus")
            self._particles.caption(_("Bonus") + f" +{self.match.game.rules.bonus}", *BONUS_BAR.top_middle, GOLD, TITLE)
        if self.match.players[written.seat].computer and not self.match.computer_is_playing:
            self.app.audio.play("turn")  # for a player who has looked away
        self._show_turn()

    def _show_turn(self) -> None:
        if self is self.app.scene:
            self.app.begin_anew()
        self.computer.forget()
        self.dice.lay(self.match.game.dice, self.match.held)
        self.rebuild(keep_focus=False)

    def tick(self) -> None:
        super().tick()
        self.dice.tick()
        if self.dice.leaving_cup:
            self.app.audio.play("roll")
        if not self.dice.tumbling:
            self._land_dice()
        self._particles.tick()
        self._party.tick()
        if self.match.game.over:
            self._finished()
        for wish in self.computer.tick(self.dice.tumbling):
            self._land_dice()
            self._want(wish)

    def draw_backdrop(self, canvas: Canvas) -> None:
        game = self.match.game
        self._still.draw(canvas, (game.cards, game.turns, language()), self._paint_table)

    def _paint_table(self, canvas: Canvas) -> None:
        """All that stays as it is for a whole turn."""
        super().draw_backdrop(canvas)
        self.pad.draw(canvas)
        canvas.picture("tray", *felt.TRAY.centre)
        for position in range(DICE):
            canvas.picture("die-slot", slot_of(position).x, felt.TRAY.centre_y)

    def paint(self, canvas: Canvas, between: float) -> None:
        if not self.dice.tumbling:
            self.pad.draw_offers(canvas)
        felt.draw_turn(canvas, self.match)
        if self.app.input.device is not InputDevice.GAMEPAD and self._is_our_turn:
            self._draw_hold_keys(canvas)
        canvas.paragraph(self._guidance(), felt.GUIDANCE, BODY.coloured(CREAM))
        self.dice.draw(canvas, between)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        self._party.draw(canvas, between)
        self._particles.draw(canvas, between)

    def _draw_hold_keys(self, canvas: Canvas) -> None:
        style = NOTE.coloured("#d9b48c").with_keys()
        for position in range(DICE):
            (x, y), key = slot_of(position), self.app.key_cap(f"kniffel.hold-{position}")
            canvas.text(key, x, y + style.size, style, MIDDLE, width=DIE_SIZE, may_elide=True)

    def _guidance(self) -> str:
        game = self.match.game
        if self.dice.tumbling or game.over or self._party.occasion:
            return ""
        if self.match.computer_is_playing:
            return self.computer.remark
        if self._phones and not self._is_our_turn:
            is_there = self._phones.table.is_present(self.match.player)
            return _("Play on your phone!") if is_there else _("This phone is asleep or gone. Its seat is kept.")
        rule = rule_of(Box(self.focus.name)) if isinstance(self.focus, BoxButton) else ""
        if not game.dice:
            return _("It is your turn. Roll the dice!")
        if game.rolls_left:
            return rule or _("Hold the dice that you like and roll again, or choose a box.")
        return _("Choose a box on the pad.") + f"\n{rule}"
