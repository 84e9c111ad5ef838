"""The routes round “My levels”: the list, a level's card, the editor, and the levels that arrive."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.pages import Page
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, as_sentence, cancel_entry, confirm, ok_entry, refuse, refuse_file
from spielkiste.shell.widgets.faces import FacePicker, member_entry
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.shell.widgets.renaming import Renaming
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.campaign import Stage, WorldStage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.level_cards import Card, Damaged, card_of, parcel_of, read_originals, read_page
from spielkiste.unicorn.play.level_files import title_by_name
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.my_levels import check_unchanged, delete_level, keep_parcel, open_stage, rename_level
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.labels import LONGEST_TITLE
from spielkiste.unicorn.play.workpiece import Workpiece
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.editor.help import help_pages
from spielkiste.unicorn.screens.editor.menu import EditorMenu
from spielkiste.unicorn.screens.editor.routes import EditorRoutes
from spielkiste.unicorn.screens.level_card import CardWays, LevelCard
from spielkiste.unicorn.screens.level_tile import name_of_maker
from spielkiste.unicorn.screens.my_levels import MyLevels, MyLevelsWays, Originals
from spielkiste.unicorn.screens.seats import Seats
from spielkiste.unicorn.screens.sending import offer_download, paste_level, send_level
from spielkiste.unicorn.screens.thumbnails import Thumbnails

MAP_SUFFIXES = (".tmx", ".tmj")
REMEMBERED = 4  # earlier levels whose steps can still be undone


class MainWays(NamedTuple):
    """What these routes need of the game's others."""

    open: Callable[[Scene], object]  # on the main menu
    play: Callable[[Stage, Recording | None], object]
    dropped: Callable[[Path], object]


class OwnRoutes:
    def __init__(self, app: App, career: Career, seats: Seats, ways: MainWays) -> None:
        self._app = app
        self._career = career
        self._seats = seats
        self._ways = ways
        self._has_folders = app.device.traits.has_folders
        self._page_number = 0  # to which the player comes back after a level
        self._last_opened: Callable[[], Path | None] = lambda: None  # its file, which may still get another name
        self._workpieces: list[Workpiece] = []  # the last that were edited, and any that could not be saved

    @cached_property
    def _thumbnails(self) -> Thumbnails:
        return Thumbnails(self._app)

    def show_my_levels(self) -> None:
        self._ways.open(self.my_levels())

    def my_levels(self) -> MyLevels:
        ways = MyLevelsWays(
            read=self._read_page,
            last_opened=lambda: self._last_opened(),
            show=self._show_file,
            new=self._begin_a_level,
            copy=self._choose_original,
            paste=lambda: paste_level(self._app, self.receive),
            choose_file=self._choose_map,
            dropped=self._offer_map,
        )
        return MyLevels(self._app, self._thumbnails, self._read_page(self._page_number), ways)

    def edit(self, workpiece: Workpiece, original: Path | None = None) -> None:
        workpiece.move_to(self._app.family)
        self._page_number = 0  # the newest level comes first
        self._last_opened = lambda: workpiece.file or original
        self.show_my_levels()
        self._remember(workpiece)
        menu = partial(self._show_editor_menu, workpiece)
        won = partial(self.record_win, workpiece)
        routes = EditorRoutes(self._app, workpiece.draft, menu, self._career, won, self._seats)
        self._app.push(routes.editor)
        for warning in workpiece.warnings:
            self._app.notify(warning)

    def _remember(self, workpiece: Workpiece) -> None:
        others = [each for each in self._workpieces if each is not workpiece]
        unsaved = [each for each in others[:-REMEMBERED] if not each.is_saved]
        self._workpieces = [*unsaved, *others[-REMEMBERED:], workpiece]

    def record_win(self, workpiece: Workpiece, run: Run) -> None:
        """For a try in the editor that has come from the very start to the goal."""
        self._career.enter_try(run, workpiece.stage())

    def receive(self, parcel: Parcel) -> None:
        stage = self._keep(parcel)
        self.show_my_levels()
        self._show_card(stage)
        self._app.audio.play("fanfare")

    def play_parcel(self, parcel: Parcel) -> None:
        self._ways.play(self._keep(parcel), None)

    def _keep(self, parcel: Parcel) -> MadeStage:
        self._page_number = 0
        return keep_parcel(parcel, self._app.family, self._has_folders)

    def _read_page(self, number: int) -> Page[Card | Damaged]:
        for workpiece in self._workpieces:
            workpiece.save_what_is_left()
        page = read_page(self._career, number)
        self._page_number = page.number
        return page

    def _begin_a_level(self) -> None:
        self.edit(Workpiece.new(self._app.family, self._has_folders))

    def _choose_original(self) -> None:
        def copy(stage: WorldStage) -> None:
            self.edit(Workpiece.copy_of(stage, self._app.family, self._has_folders))

        self._app.push(Originals(self._app, self._thumbnails, read_originals(0), read_originals, copy))

    def _edit_stage(self, stage: MadeStage) -> None:
        """One that was open a while ago comes back with its steps to undo."""
        earlier = next((each for each in self._workpieces if each.is_kept_in(stage.path)), None)
        self.edit(earlier or Workpiece.of_stage(stage, self._app.family, self._has_folders), stage.path)

    def _edit_file(self, path: Path) -> None:
        try:
            workpiece = Workpiece.of_file(path, self._app.family, self._has_folders)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self.edit(workpiece)

    def _choose_map(self) -> None:
        choose_file(self._app, _("Choose a Tiled map"), self._career.maps_folder, MAP_SUFFIXES, self._offer_map)

    def _offer_map(self, path: Path) -> None:
        if path.suffix.lower() not in MAP_SUFFIXES:
            self._ways.dropped(path)
            return
        answers = [
            Entry("play", _("Play"), partial(self._ways.dropped, path), "play"),
            Entry("edit", _("Edit"), partial(self._edit_file, path), "pencil"),
            cancel_entry(),
        ]
        self._app.push(Message(self._app, _("Tiled map"), title_by_name(path), answers))

    def _show_file(self, path: Path) -> None:
        try:
            stage = open_stage(path, self._app.family)
        except FileError as error:
            self._app.audio.play("refuse")
            answers = [ok_entry()]
            if not self._app.is_for_a_small_child:
                ask = partial(self._ask_to_delete, title_by_name(path), partial(delete_level, path))
                answers.append(Entry("delete", _("Delete"), ask, "trash"))
            words = f"{error.place}\n{as_sentence(error.cause)}"
            self._app.push(Message(self._app, _("This level cannot be opened."), words, answers))
        else:
            self._show_card(stage)

    def _show_card(self, stage: MadeStage) -> None:
        def rename(typed: str) -> None:
            nonlocal stage
            check_unchanged(stage, self._app.family)
            stage = open_stage(rename_level(stage.path, typed, self._app.family), self._app.family)
            card.show(card_of(stage, self._career))

        def delete() -> None:
            check_unchanged(stage, self._app.family)
            delete_level(stage.path)
            self._app.pop()

        ways = CardWays(
            play=lambda: self._ways.play(stage, None),
            edit=lambda: self._edit_stage(stage),
            race=lambda: self._choose_ghost(stage),
            send=lambda: send_level(self._app, parcel_of(stage, self._career)),
            rename=lambda: self._app.push(Renaming(self._app, stage.title, rename, LONGEST_TITLE)),
            delete=lambda: self._offer_to_delete(stage, delete),
            download=lambda: offer_download(self._app, stage),
        )
        self._last_opened = lambda: stage.path
        card = LevelCard(self._app, self._thumbnails, card_of(stage, self._career), ways)
        self._app.push(card)

    def _choose_ghost(self, stage: MadeStage) -> None:
        def race(member: Member) -> None:
            self._ways.play(stage, self._career.best_run(stage, stage.level, member))

        picks = []
        if stage.challenge:
            race_the_sender = partial(self._ways.play, stage, stage.challenge.recording)
            picks.append(Entry("sender", name_of_maker(stage.maker), race_the_sender, "gift"))
        for member in self._app.family.members:
            picks.append(member_entry(member, partial(race, member), self._career.has_best_run(stage, member)))
        self._app.push(FacePicker(self._app, _("Whose ghost do you race?"), picks))

    def _offer_to_delete(self, stage: MadeStage, delete: Callable[[], object]) -> None:
        family = self._app.family
        maker = stage.maker.member
        if maker in family.members and maker != family.current:
            words = _("{name} has made this level, and only {name} can delete it.")
            refuse(self._app, words.format(name=stage.maker.name))
        else:
            self._ask_to_delete(stage.title, delete)

    def _ask_to_delete(self, title: str, delete: Callable[[], object]) -> None:
        def delete_or_say_why_not() -> None:
            try:
                delete()
            except FileError as error:
                refuse_file(self._app, error)

        confirm(self._app, _("Delete"), _("Delete “{name}” for good?").format(name=title), delete_or_say_why_not)

    def _show_editor_menu(self, workpiece: Workpiece) -> None:
        app = self._app

        def rename() -> None:
            app.push(Renaming(app, workpiece.title, workpiece.rename, LONGEST_TITLE))

        def send() -> None:
            send_level(app, parcel_of(workpiece.stage(), self._career))

        def entries() -> list[Entry]:
            with_pictures = [
                Entry("new", _("New level"), self._begin_a_level, "plus"),
                Entry("my-levels", _("My levels"), self.show_my_levels, "grid"),
            ]
            if app.is_for_a_small_child:
                return with_pictures
            return [
                Entry("send", _("Send"), send, "phone"),
                Entry("rename", _("Rename"), rename, "text-size"),
                *with_pictures,
                options_entry(app),
                help_entry(app, help_pages),
            ]

        workpiece.save_what_is_left()
        app.push(EditorMenu(app, workpiece, entries))
