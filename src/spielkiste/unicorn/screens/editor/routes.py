"""Which screens open from the editor."""

from collections.abc import Callable

from spielkiste.shell.app import App
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.screens.editor.editor import Editor, EditorWays


class EditorRoutes:
    def __init__(self, app: App, draft: Draft, menu: Callable[[], object]) -> None:
        self._app = app
        self._draft = draft
        ways = EditorWays(
            play=lambda: None,
            play_from_here=lambda: None,
            check=lambda: None,
            choose_look=lambda: None,
            set_up=lambda part: None,
            menu=menu,
        )
        self.editor = Editor(app, draft, ways)
