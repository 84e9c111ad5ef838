"""What is read aloud in a level: its signs, and what the hand asks for when the child hesitates."""

from spielkiste.locale import _, later
from spielkiste.unicorn.play.hand.guide import Guide
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.notice import BUTTON_NAME
from spielkiste.unicorn.screens.signs import words_on
from spielkiste.unicorn.screens.story import ticks_to_read

HESITATION_TICKS = 2 * SECOND
BUTTON_WORDS = {
    Button.LEFT: later("the left arrow"),
    Button.RIGHT: later("the right arrow"),
    Button.UP: later("the up arrow"),
    Button.DOWN: later("the down arrow"),
    Button.JUMP: later("the jump button"),
    Button.HORN: later("the horn button"),
    Button.PINK: later("the pink gum button"),
    Button.BLUE: later("the blue gum button"),
}
GUIDANCE = {  # of two buttons that are shown together, the earlier here is spoken of
    Button.JUMP: later("Now jump!"),
    Button.HORN: later("Now use your horn!"),
    Button.PINK: later("Now spit pink gum!"),
    Button.BLUE: later("Now press the blue gum!"),
    Button.UP: later("Fly up!"),
    Button.DOWN: later("Fly down!"),
    Button.LEFT: later("Go left. Keep pressing!"),
    Button.RIGHT: later("Go right. Keep pressing!"),
}


class Voice:
    """Guidance never cuts a sign short, and a sign is read once for each visit."""

    def __init__(self) -> None:
        self.words = ""
        self._ticks_left = 0  # until the words have been read
        self._sign: Sign | None = None
        self._has_guided = False  # in this hesitation

    def follow(self, sign: Sign | None, guide: Guide) -> None:
        """Call once in every tick, with the sign that is in sight."""
        self._ticks_left = max(0, self._ticks_left - 1)
        is_hesitating = guide.ticks_waited >= HESITATION_TICKS
        if not is_hesitating:
            self._has_guided = False
        if sign and sign != self._sign:
            self._say(speakable(words_on(sign)))
        elif not self._ticks_left and self.words:
            self.words = ""  # so that the same words can come again
        elif not self._ticks_left and is_hesitating and not self._has_guided:
            self._has_guided = True
            self._say(next((_(words) for button, words in GUIDANCE.items() if button in guide.shown), ""))
        self._sign = sign

    def _say(self, words: str) -> None:
        self.words = words
        self._ticks_left = ticks_to_read(words)


def speakable(words: str) -> str:
    return BUTTON_NAME.sub(lambda name: _(BUTTON_WORDS[Button(name[1])]), words)
