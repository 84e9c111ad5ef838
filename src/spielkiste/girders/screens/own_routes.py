"""The routes round the family's own levels: their list, the editor, and the levels that arrive."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.codes import Parcel
from spielkiste.girders.play.draft import Draft, file_to_save_to
from spielkiste.girders.play.formats import missing_parts
from spielkiste.girders.play.level_pages import OwnLevel, read_page, turn_page
from spielkiste.girders.play.my_levels import delete_level, kept_present, received, rename_level
from spielkiste.girders.play.phrases import minis_saved
from spielkiste.girders.play.presents import open_level, parcel_in, unwrapped
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.card_screen import CardWays
from spielkiste.girders.screens.editor import Editor, EditorWays
from spielkiste.girders.screens.level_form import LevelForm, LevelFormWays
from spielkiste.girders.screens.my_levels import MyLevels, MyLevelsWays
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.present import Present
from spielkiste.girders.screens.sharing import paste_level
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.storage.errors import FileError


class MainWays(NamedTuple):
    """What these routes need of the game's others."""

    open: Callable[[Scene], object]  # on the main menu
    play: Callable[[Stage], object]
    refuses: Callable[[Stage], bool]
    show_moves: Callable[[Stage, list[TimedMove], int | None], object]
    watch_best: Callable[[Stage], object]
    dropped: Callable[[Path], object]


class OwnRoutes:
    def __init__(self, app: App, career: Career, ways: MainWays) -> None:
        self._app = app
        self._career = career
        self._ways = ways

    def show_my_levels(self) -> None:
        def refresh() -> None:
            my_levels.show(read_page(self._career, self._app.notify, my_levels.page.number))

        def turn(step: int) -> None:
            my_levels.show(turn_page(self._career, self._app.notify, my_levels.page, step))

        cards = CardWays(self._ways.play, self._ways.watch_best, refresh)
        ways = MyLevelsWays(turn, partial(self._show_level_form, changed=refresh), self.paste, self._ways.dropped)
        my_levels = MyLevels(self._app, read_page(self._career, self._app.notify), cards, ways)
        self._app.push(my_levels)

    def edit(self, opened: tuple[Stage, Path | None] | None = None) -> None:
        draft = Draft(self._app.notify, self._app.device.traits.has_folders)
        if draft.has_changes:
            self._app.notify(_("Your unsaved level is still here."))

        def take_file(path: Path) -> None:
            self._app.return_to(editor)
            found = self._read(path)
            if isinstance(found, Parcel):
                editor.open(unwrapped(found, path.stem), None)
            elif found:
                editor.open(found, file_to_save_to(found, path))

        def choose_level() -> None:
            choose_file(self._app, _("Choose a level file"), draft.folder, (".txt",), take_file)

        ways = EditorWays(partial(self._test_play, draft), self._ways.show_moves, choose_level, take_file)
        editor = Editor(self._app, draft, ways)
        self._ways.open(editor)
        if opened:
            editor.open(*opened)

    def paste(self) -> None:
        paste_level(self._app, self.receive)

    def receive(self, parcel: Parcel) -> None:
        """Keeps the level. A present is shown first, and any other is played at once."""
        level, tag = parcel
        if tag is None:
            self._ways.play(received(level, self._app.notify))
        else:
            stage = kept_present(level, tag, self._career.packs, self._app.notify)
            self._ways.open(Present(self._app, stage, partial(self._ways.play, stage)))
        self._warn(missing_parts(level))

    def take_file(self, path: Path) -> Stage | None:
        """A code in the file is received. Rows are returned, for the caller to use."""
        found = self._read(path)
        if isinstance(found, Parcel):
            self.receive(found)
            return None
        return found

    def _read(self, path: Path) -> Parcel | Stage | None:
        """Tells the player if the file holds neither a code nor a level."""
        try:
            if parcel := parcel_in(path):
                return parcel
            opened = open_level(path, self._career.packs, self._app.notify)
        except FileError as error:
            refuse_file(self._app, error)
            return None
        self._warn(opened.warnings)
        return opened.stage

    def _show_level_form(self, level: OwnLevel, changed: Callable[[], object]) -> None:
        def rename(title: str) -> None:
            rename_level(level.file, title, self._career.packs, self._app.notify)
            changed()

        def delete() -> None:
            delete_level(level.file, self._career.packs, self._app.notify)
            changed()

        def edit() -> None:
            if stage := self.take_file(level.file):
                self.edit((stage, level.file))

        download = partial(self._app.device.download, level.file)
        self._app.push(LevelForm(self._app, level.title, LevelFormWays(rename, delete, edit, download)))

    def _test_play(self, draft: Draft, stage: Stage) -> None:
        if self._ways.refuses(stage):
            return
        round_ = Round(stage, partial(draft.note_test, player=self._app.family.current))
        round_.waits_for_a_wake = True  # as it will for whoever is sent the score

        def report_back() -> None:
            self._app.pop()
            self._app.notify(minis_saved(round_.game.saved, round_.game.total))

        self._app.push(Play(self._app, round_, report_back, lambda moves: self._ways.show_moves(stage, moves, None)))

    def _warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self._app.notify(warning)
