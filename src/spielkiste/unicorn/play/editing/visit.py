"""What is tried out in one dialog. Each try is kept at once, and yet all of them are one step of undo."""

from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.faults import Fault
from spielkiste.unicorn.rules.level import Level


class Visit:
    """Nothing else may change the draft meanwhile."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.first = draft.level

    def change(self, level: Level) -> Fault | None:
        """It takes the place of the last try. With a fault, that one stays."""
        if self._draft.level is self.first:
            return self._draft.change(level)
        return self._draft.amend(level)

    def take_back(self) -> None:
        if self._draft.level is not self.first:
            self._draft.undo()
