"""A way straight into each screen that has pictures of its own."""

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes as Girders
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.screens.routes import Routes as Kniffel
from spielkiste.shell.app import App
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.screens.routes import Routes as Unicorn


def _kniffel_table(app: App) -> None:
    routes = Kniffel(app)
    routes.show_menu()
    routes.sit_down(routes.games.start([Player(name) for name in "ABCDEF"], "d8"))


OPENINGS = {
    "launcher": lambda app: None,
    "Girders' menu": lambda app: Girders(app).show_menu(),
    "Girders' level map": lambda app: Girders(app).show_levels(),
    "Girders' level": lambda app: Girders(app).play(shipped_packs().stages[-1]),
    "Girders' editor": lambda app: Girders(app).edit(),
    "Kniffel's menu": lambda app: Kniffel(app).show_menu(),
    "Kniffel's table": _kniffel_table,
    "Unicorn's menu": lambda app: Unicorn(app).show_menu(),
    "Unicorn's map": lambda app: Unicorn(app).show_map(),
    "Unicorn's forest": lambda app: Unicorn(app).play(find_stage("first-gallop")),
    "Unicorn's mine": lambda app: Unicorn(app).play(find_stage("down-the-mine")),
    "Unicorn's sky": lambda app: Unicorn(app).play(find_stage("way-to-the-t-rex")),
    "Unicorn's van": lambda app: Unicorn(app).play(find_stage("the-van")),
    "Unicorn's tower": lambda app: Unicorn(app).play(find_stage("the-chiefs-tower")),
    "Unicorn's airship": lambda app: Unicorn(app).play(find_stage("the-airship")),
    "Unicorn's ending": lambda app: Unicorn(app).show_ending(),
}
