"""The ending with one button, which needs no timing."""

from spielkiste.locale import _, later
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.screens.ending import CAPTIONS, Ending, Lesson
from spielkiste.unicorn.screens.story import ticks_to_read

PUFFS = 4
FULL_SIZE = 0.85
GROWTH = 0.02  # of the bubble in a tick
SMALL_CAPTIONS = CAPTIONS | {
    Lesson.CHEW: later("“First you chew it soft, like me.” Press again and again!"),
    Lesson.BLOW: later("“Now blow gently.” Press again and again!"),
}


class SmallEnding(Ending):
    """Each press blows the bubble a little larger, and it never bursts."""

    _puffs = 0

    @property
    def caption(self) -> str:
        return _(SMALL_CAPTIONS[self.lesson])

    @property
    def read_aloud(self) -> str:
        return self.caption

    @property
    def way_on(self) -> Entry:
        return super().way_on._replace(action=self._act)

    def _act(self) -> None:
        if self.lesson is Lesson.BLOW:
            self.app.audio.play("inflate")
            self._puffs = min(PUFFS, self._puffs + 1)
        elif self.lesson is Lesson.CHEW:
            super()._act()
        elif self.age > ticks_to_read(self.caption) / 2:  # the child may still be pressing for the bubble
            self.back()

    def _blow(self) -> None:
        self.size = min(self.size + GROWTH, FULL_SIZE * (self._puffs / PUFFS))
        if self.size >= FULL_SIZE:
            self.app.audio.play("rex-happy")
            self._teach(Lesson.LEARNT)
