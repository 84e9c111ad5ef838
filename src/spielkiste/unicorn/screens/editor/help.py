"""The help pages of the editor. A topic's picture is the icon of its button, where it has one."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.screens.help import Help, Topic
from spielkiste.unicorn.screens.editor.keys import ERASE, SET_UP, SHORTCUTS
from spielkiste.unicorn.screens.look import GLASS


def help_pages(app: App) -> Help:
    pages = {_("Build"): _building(app), _("Change"): _changing(app), _("Try it"): _trying()}
    if not app.input.by_touch:
        pages[_("Controls")] = _controls(app)
    return Help(app, pages, GLASS)


def _building(app: App) -> list[Topic]:
    if app.input.by_touch:
        draw = _("Tap a picture at the bottom, and draw with your finger.")
        erase = _("Take the eraser, and rub away what you do not want.")
    elif app.input.by_keys:
        draw = _("Choose a picture with {choose}. Hold {draw} and move the cursor.")
        draw = draw.format(choose=_choosing_keys(app), draw=app.key_cap("accept"))
        erase = _("Hold {erase} and move the cursor, or take the eraser.").format(erase=ERASE.cap(app))
    else:
        draw = _("Click a picture at the bottom, and draw with the mouse.")
        erase = _("Take the eraser, or draw with the right mouse button.")
    size = _("Draw beyond the edge, and the level grows. “Move” pushes an edge in again.")
    return [
        Topic("icon-pencil", _("Draw"), draw),
        Topic("icon-eraser", _("Erase"), erase),
        Topic("icon-box", _("Fill a whole box"), _("Switch this on, and drag from one corner to the other.")),
        Topic("icon-undo", _("Undo"), _("It takes back what you did last. Your level is saved all by itself.")),
        Topic("forest-ground-15-0", _("Larger and smaller"), size),
        Topic("icon-zoom", _("Near and far"), _zooming(app)),
    ]


def _zooming(app: App) -> str:
    if app.input.by_touch:
        return _("Two fingers push the level about. Spread them to zoom in.")
    if app.input.by_keys:
        words = _("Zoom with {nearer} and {further}. The view follows the cursor.")
        return words.format(nearer=SHORTCUTS["nearer"].cap(app), further=SHORTCUTS["further"].cap(app))
    return _("The wheel scrolls, and sideways with [Shift]. With [Ctrl] it zooms.")


def _changing(app: App) -> list[Topic]:
    if app.input.by_keys:
        move = _("With this tool, hold {draw} to carry a thing, a ledge or a gate.").format(draw=app.key_cap("accept"))
        set_up = _("{key} on a thing sets how fast or how many, or what a sign says.").format(key=SET_UP.cap(app))
    else:
        move = _("Drag a thing, a ledge or a gate. Drag the sky to look around.")
        set_up = _("Choose a thing, then this button: how fast, how many, or what a sign says.")
    return [
        Topic("icon-move", _("Move"), move),
        Topic("icon-copy", _("Make copies"), _("Choose a thing, or mark a stretch with “Move” and the box.")),
        Topic("paparazzo0-walk-0", _("Paths"), _("Drag as you put down an enemy or a platform. That is its path.")),
        Topic("toy-wind-0", _("Handles"), _("Pull the yellow dots. Push one onto the one before, and it is gone.")),
        Topic("icon-options", _("Change it"), set_up),
        Topic("toy-target-off", _("Target and gate"), _("A dotted line shows which gate a target opens.")),
    ]


def _trying() -> list[Topic]:
    return [
        Topic("icon-play", _("Play"), _("Play your level from its start.")),
        Topic("icon-play-here", _("Play from here"), _("Try the place that you are building. Your trail stays on it.")),
        Topic("icon-jump", _("How far can I jump?"), _("It shows how far a jump and a lob of gum reach.")),
        Topic("icon-robot", _("Can this be won?"), _("The robot tries. It shows you its run, or where it got stuck.")),
        Topic("icon-sky", _("World and weather"), _("Choose the world, the sky, the weather and the tune.")),
        Topic("icon-menu", _("Send it"), _("The menu makes a word or a link of your level, for a friend to play.")),
    ]


def _controls(app: App) -> list[Topic]:
    has_gamepad = app.input.device is InputDevice.GAMEPAD
    caps = {name: shortcut.cap(app) for name, shortcut in SHORTCUTS.items()}
    to_the_buttons = app.key_cap("back" if has_gamepad else "next")
    drawing = [(app.key_cap("accept"), _("Draw")), (ERASE.cap(app), _("Erase")), (_choosing_keys(app), _("Choose"))]
    stepping = [(caps["undo"], _("Undo")), (caps["redo"], _("Redo")), (caps["copy"], _("Make copies"))]
    changing = [(SET_UP.cap(app), _("Change it")), (caps["hand"], _("Move")), (caps["box"], _("Fill a whole box"))]
    trying = [(caps["here"], _("Play from here")), (caps["reach"], _("How far can I jump?"))]
    looking = [(caps["nearer"], _("Zoom in")), (caps["further"], _("Zoom out"))]
    others = [(to_the_buttons, _("Buttons")), (caps["menu"], _("Menu"))]
    return [
        Topic("icon-pencil", _("Build"), _listed(drawing)),
        Topic("icon-options", _("Change"), _listed(changing)),
        Topic("icon-undo", _("Undo"), _listed(stepping)),
        Topic("icon-zoom", _("Near and far"), _listed(looking)),
        Topic("icon-play-here", _("Try it"), _listed(trying)),
        Topic("icon-menu", _("Buttons"), _listed(others)),
    ]


def _choosing_keys(app: App) -> str:
    return app.key_cap("page-up") + app.key_cap("page-down")


def _listed(keys: list[tuple[str, str]]) -> str:
    """Each key with what it does. A gamepad has no button for some."""
    return "\n".join(f"{cap} {words}" for cap, words in keys if cap)
