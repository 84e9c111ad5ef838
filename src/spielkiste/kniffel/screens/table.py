"""The table at which a game is played."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import box_name, zero_question
from spielkiste.kniffel.rules.boxes import DICE, Box, points
from spielkiste.kniffel.rules.rule_sets import BONUS, ROLLS
from spielkiste.kniffel.screens.advice import Advice
from spielkiste.kniffel.screens.dice import CUP, TRAY, DiceInMotion, DieButton, slot_of
from spielkiste.kniffel.screens.help import help_pages
from spielkiste.kniffel.screens.look import THEME, avatar
from spielkiste.kniffel.screens.pad import BoxButton, Pad, rule_of
from spielkiste.kniffel.screens.party import Party
from spielkiste.kniffel.screens.podium import Podium
from spielkiste.kniffel.screens.robot import Robot
from spielkiste.locale import _, language
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.controls import Device
from spielkiste.shell.events import Event, Interrupted, PointerDown, Press
from spielkiste.shell.particles import Particles, Spray
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import Menu
from spielkiste.shell.still import Still
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import confirm
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import Widget

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.menu import MainMenu

SPARKLES = Spray(["sparkle"], 8, 3, 28, drag=0.93)
ROLL_RECT = FRect(24, 574, 480, 60)
CUP_RECT = FRect(CUP.x - 80, CUP.y - 95, 160, 190)


class Table(Form):
    def __init__(self, menu: "MainMenu", match: Match) -> None:
        super().__init__(menu.app, THEME)
        self.menu, self.match = menu, match
        self.dice = DiceInMotion(match.game.rules.sides)
        self.dice.lay(match.game.dice, match.game.held)
        self.pad = Pad(match)
        self.particles = Particles(lambda: self.app.settings.calm)
        self.party = Party(self.app, self.particles)
        self.robot = Robot(self)
        self._still = Still()

    @property
    def animating(self) -> bool:
        return bool(
            self.dice.moving or self.particles or self.party.occasion or self.match.game.over or self.robot.playing
        )

    @property
    def _can_roll(self) -> bool:
        return self.match.game.rolls_left > 0 and len(self.dice.held) < DICE and not self.match.game.over

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        sides = self.match.game.rules.sides
        pictures = f"d{sides}-", f"tumble{sides}", "die-", "cup", "tray", "pad", "box-", "confetti", "sparkle", "rays"
        avatars = [Need(avatar(*seated), zoom) for seated in enumerate(self.match.players) for zoom in (0.5, 0.625, 1)]
        return [*super().needs(canvas), *avatars, *self.art.needs(*pictures, *["party-robot"] * (sides == 8))]

    def build(self) -> None:
        if self.robot.playing:
            hurry = Button(ROLL_RECT, _("Hurry up"), self.robot.hurry, "fast-forward", shortcut="kniffel.roll")
            self.add(hurry).name = "roll"
        else:
            self._build_turn()
        undo, coach, menu = FRect(24, 650, 182, 48), FRect(214, 650, 152, 48), FRect(374, 650, 130, 48)
        self.add(Button(undo, _("Take back"), self._undo, "undo", enabled=self.match.can_undo))
        self.add(Button(coach, _("Coach"), self._ask_coach, "hint", enabled=self._can_ask_coach))
        self.add(Button(menu, _("Menu"), self.back, "pause"))

    @property
    def _can_ask_coach(self) -> bool:
        return bool(self.match.game.dice) and not self.robot.playing

    def _ask_coach(self) -> None:
        if self._can_ask_coach:
            self.app.audio.play("coach")
            self.app.push(Advice(self))

    def _build_turn(self) -> None:
        game = self.match.game
        roll = Button(
            ROLL_RECT, _("Roll"), self.roll, "dice", primary=True, enabled=self._can_roll, shortcut="kniffel.roll"
        )
        roll.name, roll.press_sound = "roll", None
        self.add(roll)
        if game.dice and game.rolls_left:
            for position in range(DICE):
                self.add(DieButton(position, self.dice, self.toggle))
        if game.dice:
            boxes = {box: self.add(BoxButton(self.pad.row(box), box, self._choose)) for box in game.card.open_boxes}
            if not self._can_roll:
                self.focus = boxes[max(boxes, key=lambda box: game.card.worth(box, game.dice))]

    def back(self) -> None:
        self.app.push(Menu(self, self._menu_entries))

    def _menu_entries(self) -> list[Entry]:
        return [
            help_entry(self, help_pages),
            options_entry(self),
            Entry(_("Main menu"), lambda: self.app.return_to(self.menu), "home"),
            Entry(_("Quit game"), self.app.quit, "power"),
        ]

    def handle(self, event: Event) -> None:
        if self.dice.tumbling and isinstance(event, PointerDown | Press) and not getattr(event, "repeat", False):
            # An impatient press only stops the dice: nobody means to act on a roll that they have not seen.
            self.dice.settle()
            self._dice_landed()
            self.robot.hurry()
        elif isinstance(event, Interrupted) and self.robot.playing:
            self.back()
        elif isinstance(event, PointerDown) and CUP_RECT.collidepoint(event.at) and not self.widget_at(event.at):
            self._roll_or_hurry()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        shortcuts = {"roll": self._roll_or_hurry, "undo": self._undo, "coach": self._ask_coach, "menu": self.back}
        shortcuts |= {f"hold-{position}": partial(self.toggle, position) for position in range(DICE)}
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
        (self.robot.hurry if self.robot.playing else self.roll)()

    def hold(self, keep: Keep) -> None:
        self.dice.held = keep.positions(self.match.game.dice, frozenset(self.dice.held))
        self.app.audio.play("hold")
        self.rebuild(keep_focus=False)

    def roll(self) -> None:
        if not self._can_roll:
            self.app.audio.play("refuse")
            return
        self.match.roll(self.dice.held)
        self.dice.throw(self.match.game.dice)
        self.app.audio.play("shake")
        if self.app.settings.calm:
            self.dice.settle()
            self._dice_landed()
        self.rebuild(keep_focus=self._can_roll)

    def _dice_landed(self) -> None:
        game = self.match.game
        for occasion in (Box.KNIFFEL, Box.R2D2):
            if occasion in game.rules.boxes and points(occasion, game.dice):
                self.party.begin(occasion)

    def toggle(self, position: int) -> None:
        if self.match.game.dice and self.match.game.rolls_left and not self.robot.playing:
            self.dice.held ^= {position}
            self.app.audio.play("hold" if position in self.dice.held else "release")
            self.rebuild()

    def _choose(self, box: Box) -> None:
        if self.match.game.card.worth(box, self.match.game.dice):
            self.write(box)
        else:
            confirm(self, box_name(box), zero_question(box), lambda: self.write(box))

    def write(self, box: Box) -> None:
        seat, before = self.match.game.seat, self.match.game.card
        self.match.score(box)
        card, (x, y) = self.match.game.cards[seat], self.pad.cell(self.pad.row(box), seat).center
        self.app.audio.play("write" if card.filled[box] else "strike")
        if gain := card.total - card.bonus - before.total + before.bonus:
            self.particles.spray(SPARKLES, x, y)
            self.particles.caption(f"+{gain}", x, y - 10, GOLD, 34)
        if card.bonus > before.bonus:
            self.app.audio.play("bonus")
            self.particles.caption(_("Bonus") + f" +{BONUS}", 704, 540, GOLD, 44)
        self.dice.lay((), ())
        self.rebuild(keep_focus=False)

    def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.app.audio.play("undo")
            self.dice.lay(self.match.game.dice, self.match.game.held)
            self.rebuild(keep_focus=False)

    def tick(self) -> None:
        super().tick()
        was_tumbling = self.dice.tumbling
        self.dice.tick()
        if self.dice.leaving_cup:
            self.app.audio.play("roll")
        if was_tumbling and not self.dice.tumbling:
            self._dice_landed()
        self.particles.tick()
        self.party.tick()
        if self.match.game.over:
            self.app.push(Podium(self))
        else:
            self.robot.tick()

    def draw_backdrop(self, canvas: Canvas) -> None:
        game = self.match.game
        self._still.draw(canvas, (game.cards, game.turns, language()), self._paint_table)

    def _paint_table(self, canvas: Canvas) -> None:
        """All that stays as it is for a whole turn."""
        super().draw_backdrop(canvas)
        self.pad.draw(canvas)
        canvas.picture("tray", *TRAY.center)
        for position in range(DICE):
            canvas.picture("die-slot", slot_of(position).x, TRAY.centery)

    def paint(self, canvas: Canvas, between: float) -> None:
        if not self.dice.tumbling:
            self.pad.draw_offers(canvas)
        self._draw_turn(canvas)
        for position in range(DICE) if self.app.input.device is not Device.GAMEPAD else ():
            (x, y), key = slot_of(position), self.app.key_cap(f"kniffel.hold-{position}")
            canvas.text(key, x, y + 18, Style(18, colour="#d9b48c", keys=True), MIDDLE, width=70, may_elide=True)
        canvas.paragraph(self._advice(), FRect(34, 176, 262, 126), Style(21, colour=CREAM))
        self.dice.draw(canvas, between)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        self.party.draw(canvas, between)
        self.particles.draw(canvas, between)

    def _draw_turn(self, canvas: Canvas) -> None:
        game, player = self.match.game, self.match.player
        canvas.picture(avatar(game.seat, player), 64, 64)
        canvas.text(player.name, 108, 50, Style(36, Face.HEADING, GOLD, INK), width=394, may_elide=True)
        line = _("Round {round} of {rounds}").format(round=game.round, rounds=len(game.rules.boxes))
        seeded = "" if self.match.seed is None else " · " + _("seeded")
        canvas.text(line + seeded, 108, 88, Style(21, Face.BOLD, CREAM), width=394)
        left = 34 + canvas.text(_("Rolls left"), 34, 138, Style(21, Face.BOLD, CREAM))
        for roll in range(ROLLS):
            canvas.icon("dice", left + 26 + 34 * roll, 138, GOLD if roll < game.rolls_left else "#14502f", 30)

    def _advice(self) -> str:
        game = self.match.game
        if self.dice.tumbling or game.over or self.party.occasion:
            return ""
        if self.robot.playing:
            return self.robot.remark
        rule = rule_of(Box(self.focus.name)) if isinstance(self.focus, BoxButton) else ""
        if not game.dice:
            return _("It is your turn. Roll the dice!")
        if game.rolls_left:
            return rule or _("Hold the dice that you like and roll again, or choose a box.")
        return _("Choose a box on the pad.") + f"\n{rule}"
