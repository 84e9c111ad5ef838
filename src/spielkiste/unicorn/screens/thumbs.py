"""Which buttons the fingers on the pad hold."""

from spielkiste.geometry import Point
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.screens.pad_layout import ARC, REACH, PadLayout

# Counted in ordinary buttons.
DEAD_ACROSS = 0.12  # so near to the middle of the cross, a thumb steers nowhere
DEAD_DOWN = 0.3
OVERLAP = 0.35  # a thumb that rolls on to a neighbour holds both, until it is this far from the first
SLOPE = 0.45  # in flight, a direction counts once the thumb goes this share as far that way as the other way

# Being carried is not among them: a thumb that slips must not take the unicorn out of the game.
_SLID_ONTO = Button.JUMP, *ARC


class Thumbs:
    """A finger either steers or acts, by where it has landed. It goes on doing so wherever it slides."""

    def __init__(self, layout: PadLayout) -> None:
        self.layout = layout
        self.can_be_carried = False
        self._steering: dict[int, Point] = {}  # where each finger is
        self._acting: dict[int, set[Button]] = {}  # what each finger holds

    def has(self, finger: int) -> bool:
        return finger in self._steering or finger in self._acting

    def land(self, finger: int, at: Point) -> None:
        """It presses one button at most, since gum that is charged by mistake would stop a jump."""
        self._steering.pop(finger, None)  # a device may give an id out again
        self._acting.pop(finger, None)
        buttons = (*_SLID_ONTO, Button.CARRY) if self.can_be_carried else _SLID_ONTO
        nearest = min(buttons, key=lambda button: self.layout.gap_to(button, at))
        reach = OVERLAP if nearest is Button.CARRY else REACH
        if self.layout.gap_to(nearest, at) < reach:
            self._acting[finger] = {nearest}
        elif self.layout.is_near_the_cross(at):
            self._steering[finger] = at

    def slide(self, finger: int, at: Point) -> None:
        """One that has not landed on the pad, or did so before the level opened, can still come to steer."""
        if finger in self._acting:
            self._acting[finger] = self._after_sliding(self._acting[finger], at)
        elif finger in self._steering or self.layout.is_near_the_cross(at):
            self._steering[finger] = at

    def _after_sliding(self, before: set[Button], at: Point) -> set[Button]:
        under = {button for button in _SLID_ONTO if self.layout.gap_to(button, at) < 0}
        if not under:
            return before
        return under | {button for button in before if self.layout.gap_to(button, at) < OVERLAP}

    def keep_only(self, fingers: set[int]) -> None:
        """Lets go of all others."""
        for lifted in self._steering.keys() - fingers:
            del self._steering[lifted]
        for lifted in self._acting.keys() - fingers:
            del self._acting[lifted]

    def held(self, is_flying: bool) -> set[Button]:
        held: set[Button] = set()
        for buttons in self._acting.values():
            held |= buttons
        for at in self._steering.values():
            held |= self._directions(at, is_flying)
        return held

    def _directions(self, at: Point, is_flying: bool) -> set[Button]:
        """A thumb strays up and down all the time, so on foot only its side of the cross counts."""
        middle_x, middle_y = self.layout.cross.centre
        right = (at[0] - middle_x) / self.layout.unit
        down = (at[1] - middle_y) / self.layout.unit if is_flying else 0
        directions = set()
        if abs(right) > max(DEAD_ACROSS, SLOPE * abs(down)):
            directions.add(Button.RIGHT if right > 0 else Button.LEFT)
        if abs(down) > max(DEAD_DOWN, SLOPE * abs(right)):
            directions.add(Button.DOWN if down > 0 else Button.UP)
        return directions
