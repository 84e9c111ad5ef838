"""The table of toys is the only list of them."""

import ast
from dataclasses import fields

import pytest

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.campaign import LEVELS
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.toys.kinds import TOYS
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.look import THEME
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.toys import LOOKS
from tests.unicorn.test_maps import STROLL, csv, gids, tmx, with_property

PACKAGE = LEVELS.parent
every_toy = pytest.mark.parametrize("name", TOYS)


def map_with(name):
    return tmx(csv(gids(STROLL)), f'<object type="{name}" x="64" y="16" width="32" height="32"/>')


def test_only_the_table_and_the_looks_import_a_toy():
    modules = {kind.toy_class.__module__ for kind in TOYS.values()}
    importers = set()
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                imported = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                if imported & modules:
                    importers.add(file.relative_to(PACKAGE).as_posix())
    assert {file for file in importers if not file.startswith("screens/toys/")} == {"rules/toys/kinds.py"}


@every_toy
def test_a_toy_has_a_tile_a_sound_that_exists_and_a_topic_in_the_help(driver, name):
    look = LOOKS[name]
    assert f'"{name}"' in (LEVELS / "kit/candy.tsx").read_text(encoding="utf-8"), "run python -m tools.tileset"
    assert not look.sound or list(THEME.sounds.glob(f"{look.sound}*.ogg"))
    assert look.title in [topic.heading for topic in help_pages(driver.app)._pages["Toys"]]


@every_toy
def test_a_toy_is_read_with_the_defaults_of_the_table_counted_and_stamped(read, name):
    file = read(map_with(name))
    (toy,) = file.level.toys
    _place, *settings = fields(toy)
    defaults = {wanted.name: wanted.default for wanted in TOYS[name].properties}
    assert {setting.name: getattr(toy, setting.name) for setting in settings} == defaults
    assert (file.counts[name], file.warnings) == (1, [])
    assert stamp_of(file.level) != stamp_of(read(tmx(csv(gids(STROLL)), "")).level)


@every_toy
def test_a_property_outside_its_limits_is_refused(read, name):
    for wanted in TOYS[name].properties:
        with pytest.raises(FileError, match=f"“{wanted.name}” of the {name} at 3,3 must be"):
            read(with_property(name, wanted.name, "1e9"))


@every_toy
def test_a_toy_is_played_and_drawn(driver, tmp_path, name):
    (tmp_path / "toy.tmx").write_text(map_with(name))
    driver.open(Routes).show_menu()
    driver.drop(tmp_path / "toy.tmx")
    driver.key_down("Right")
    for _frame in range(4):
        driver.wait(10)
        driver.app.draw()
    assert driver.scene.game.tick == 40


def test_the_command_draws_a_map_with_every_toy_and_boss_and_a_timed_gate(spielkiste, tmp_path):
    timed = '<properties><property name="seconds" value="5"/></properties>'
    things = [f'<object type="{name}" x="64" y="16" width="32" height="32"/>' for name in (*TOYS, *BOSSES, "gate")]
    things.append(f'<object type="target" x="96" y="16">{timed}</object>')
    (tmp_path / "all.tmx").write_text(tmx(csv(gids(STROLL)), "".join(things)))
    spielkiste("unicorn", "map", "all.tmx", "-o", "all.png", SDL_VIDEODRIVER=None, DISPLAY=None)
    assert (tmp_path / "all.png").read_bytes().startswith(b"\x89PNG")
